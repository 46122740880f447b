import { type Claim, type FactName, type Facts, factWords } from '../domain/product.js';
import type { Library } from '../domain/rule.js';
import { type Glyph, spell } from '../screening/glyph.js';
import { createNormaliser } from '../screening/normalise.js';
import { CLAIM_FORMS } from './claim-forms.js';

const FORMS = Object.entries(CLAIM_FORMS).flatMap(([fact, form]) =>
  form.patterns.map((pattern) => ({ ...form, fact: fact as FactName, pattern: new RegExp(pattern, 'g') })),
);

/** Before a match, these deny it or suppose it: it is not the copy's claim. */
const DISOWNED = /(?:[不非未无]|不[是会能予再]|没有|无法|若|如果?|是否|假设)(?:提供|承诺|含)?$/;
const CLAUSE_REACH = 20;

const normalisers = new WeakMap<Library, (text: string) => Glyph[]>();

/** The copy as the rules see it, but with two figures kept apart where a space stood between them. */
function glyphsOf(library: Library, text: string): Glyph[] {
  const normalise = normalisers.get(library) ?? createNormaliser(library.disguises, () => []).copy;
  normalisers.set(library, normalise);
  return normalise(text).flatMap((glyph, index, all) =>
    glyph.spaced && /^[\d万]\d$/.test(`${all[index - 1]?.char ?? ''}${glyph.char}`)
      ? [{ ...glyph, char: '。' }, glyph]
      : [glyph],
  );
}

interface Copy {
  text: string;
  asOf: string;
}

/** The copy's claims in text order, each held against the facts. With no facts, all are unchecked. */
export function claimsIn(library: Library, { text, asOf }: Copy, facts: Facts = {}): Claim[] {
  const glyphs = glyphsOf(library, text);
  const letters = spell(glyphs);
  const taken = new Uint8Array(letters.length);
  const claims: Claim[] = [];

  for (const form of FORMS)
    for (const { 0: words, index, groups = {} } of letters.matchAll(form.pattern)) {
      const stop = index + words.length;
      if (taken.subarray(index, stop).includes(1)) continue;
      taken.fill(1, index, stop);
      const before = letters.slice(Math.max(0, index - CLAUSE_REACH), index).replace(/^.*[,。?]/, '');
      if (DISOWNED.test(before)) continue;
      const clause = before + words + letters.slice(stop, stop + CLAUSE_REACH).replace(/[,。?].*/, '');
      const holds = form.holds({ groups, clause, asOf }, facts);
      const untold = holds === undefined || (!holds && form.special?.test(clause));
      const [start = 0, end = 0] = [glyphs[index]?.start, glyphs[stop - 1]?.end];
      claims.push({
        ...{ fact: form.fact, quote: text.slice(start, end), start, end },
        status: untold ? 'unchecked' : holds ? 'confirmed' : 'contradicted',
        terms: factWords(facts, form.fact),
      });
    }
  return claims.sort((a, b) => a.start - b.start);
}
