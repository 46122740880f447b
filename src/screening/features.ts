import { foldWord } from './characters.js';

/** Characters, pairs of characters and word classes are hashed into this many slots. */
export const SLOT_BITS = 19;
const ZERO = 48;
const MARKS = Array.from(',。、?', (mark) => mark.charCodeAt(0));
/** Classes that say where copy appears or what it is about, and so nothing of what it claims. */
const UNTELLING = /^(topic|channel)-/;

const slotOf = (previous: number, code: number) =>
  Math.imul(previous * 65_599 + code, 0x9e3779b1) >>> (32 - SLOT_BITS);

/** The plain words of the word classes, under the slot of their first two characters, with their classes' slots. */
export type Kin = Map<number, { word: string; slots: number[] }[]>;

export function kinOf(classes: Record<string, string[]>): Kin {
  const slotsByWord = new Map<string, number[]>();
  Object.entries(classes).forEach(([name, entries], index) => {
    if (UNTELLING.test(name)) return;
    // A class says more than a character does, so it has two slots. No character has these codes.
    const slots = [slotOf(1, index), slotOf(2, index)];
    const words = entries.filter((entry) => !/[\s$(]/.test(entry)).flatMap((entry) => entry.split('|'));
    for (const word of new Set(words.map(foldWord)))
      if (word.length > 1) slotsByWord.set(word, [...(slotsByWord.get(word) ?? []), ...slots]);
  });
  const kin: Kin = new Map();
  for (const [word, slots] of slotsByWord) {
    const opening = slotOf(word.charCodeAt(0), word.charCodeAt(1));
    kin.set(opening, [...(kin.get(opening) ?? []), { word, slots }]);
  }
  return kin;
}

/** Like `startsWith`, which is slow on words this short. */
function continues(word: string, text: string, start: number): boolean {
  for (let at = word.length - 1; at >= 0; at--)
    if (word.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  return true;
}

/** What likeness sees in a stretch of normalised text. Every figure counts as the same character. */
export function slotsOf(kin: Kin, text: string, start = 0, end = text.length): number[] {
  const slots: number[] = [];
  for (let at = start, previous = 0; at < end; at++) {
    const written = text.charCodeAt(at);
    const code = written === 46 || (written > ZERO && written <= ZERO + 9) ? ZERO : written;
    if (code <= 0x3002 && MARKS.includes(code)) previous = 0;
    else if (code !== ZERO || previous !== ZERO) {
      slots.push(slotOf(0, code));
      if (previous) {
        const pair = slotOf(previous, code);
        slots.push(pair);
        const relatives = kin.get(pair);
        if (relatives)
          for (const relative of relatives)
            if (continues(relative.word, text, at - 1)) for (const slot of relative.slots) slots.push(slot);
      }
      previous = code;
    }
  }
  return slots;
}

/** All zero between calls. It is several times faster than a Set. */
const seen = new Uint8Array(2 ** SLOT_BITS);

/** Saying a thing twice does not make it likelier. */
export function distinct(slots: number[]): number[] {
  const kept = slots.filter((slot) => !seen[slot] && (seen[slot] = 1));
  for (const slot of kept) seen[slot] = 0;
  return kept;
}
