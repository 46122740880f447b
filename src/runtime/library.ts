import { loadLibrary, PACKAGED_KNOWLEDGE } from '../knowledge/library.js';
import type { Rulebook } from '../dispatch/desk.js';
import type { Store } from '../store/store.js';
import type { Settings } from './settings.js';

/** Our rules, then the firm's own. */
export const ruleFolders = ({ CPIR_RULES_DIR }: Settings) =>
  CPIR_RULES_DIR ? [PACKAGED_KNOWLEDGE, CPIR_RULES_DIR] : [PACKAGED_KNOWLEDGE];

export const libraryFor = (settings: Settings) => loadLibrary(ruleFolders(settings));

export async function rulebookFor(settings: Settings, store: Store): Promise<Rulebook> {
  const library = libraryFor(settings);
  await store.libraries.keep(library);
  return { library, refresh: () => Promise.resolve() };
}
