import type { Library } from '../domain/rule.js';
import { createScreener, type Screener } from '../screening/screener.js';
import { trainedFor } from './library-prepared.js';

const compiled = new WeakMap<Library, Screener>();

/** A library is compiled once, for as long as it is held. */
export function screenerFor(library: Library): Screener {
  const screener = compiled.get(library) ?? createScreener(library, trainedFor(library));
  compiled.set(library, screener);
  return screener;
}
