import { isMark } from './glyph.js';

/** Characters and pairs of characters are hashed into this many slots. */
const SLOT_BITS = 18;
const ZERO = 48;
/** Added to the length of every text, so that a few words cannot be as sure as a sentence. */
const DAMPING = 1000;
const ROUNDS = 6;
const NEGLIGIBLE = 0.01;

const slotOf = (previous: number, code: number) =>
  Math.imul(previous * 65_599 + code, 0x9e3779b1) >>> (32 - SLOT_BITS);

/** The characters and pairs in a stretch of normalised text. Every figure counts as the same character. */
export function slotsOf(text: string, start = 0, end = text.length): number[] {
  const slots: number[] = [];
  for (let at = start, previous = 0; at < end; at++) {
    const written = isMark(text[at]) ? 0 : text.charCodeAt(at);
    const code = written > ZERO && written <= ZERO + 9 ? ZERO : written;
    if (code && !(code === ZERO && previous === ZERO)) {
      slots.push(slotOf(0, code));
      if (previous) slots.push(slotOf(previous, code));
    }
    previous = code;
  }
  return slots;
}

/** The features that the samples use, numbered from 1 and weighted by rarity. Feature 0 is any other. */
export function vocabularyOf(samples: number[][]) {
  const numbers = new Int32Array(2 ** SLOT_BITS);
  const counts = [0];
  for (const slots of samples)
    for (const slot of slots) {
      const feature = (numbers[slot] ||= counts.push(0) - 1);
      counts[feature] = (counts[feature] ?? 0) + 1;
    }
  const rarities = new Float32Array(counts.map((count) => Math.log((samples.length + 1) / (count + 1))));
  return {
    rarities,
    featuresOf: (slots: number[]) => slots.map((slot) => numbers[slot] ?? 0),
    massOf: (features: number[]) => {
      let mass = 0;
      for (const feature of features) mass += (rarities[feature] ?? 0) ** 2;
      return mass;
    },
  };
}
export type Vocabulary = ReturnType<typeof vocabularyOf>;

export const lengthOf = (mass: number) => Math.sqrt(mass + DAMPING);

export interface Sample {
  features: number[];
  /** The index of its class, or -1 for none. */
  label: number;
}

/**
 * Logistic regression of each class against none, by gradient descent in a fixed order. It returns how far
 * features lean towards a class: their log-odds are `bias + lean / lengthOf(mass)`. Leans and masses add up.
 */
export function fit(
  samples: Sample[],
  { rarities, massOf }: Vocabulary,
  plan: { classes: number; bias: number; step: number },
) {
  const { classes, bias, step } = plan;
  const weights = new Float32Array(rarities.length * classes);
  const lengths = samples.map(({ features }) => lengthOf(massOf(features)));
  const odds = new Float64Array(classes);

  function lean(features: number[], label: number): number {
    let sum = 0;
    for (const feature of features)
      sum += (weights[feature * classes + label] ?? 0) * (rarities[feature] ?? 0);
    return sum;
  }

  function learn({ features, label }: Sample, length: number): void {
    let total = 1;
    for (let each = 0; each < classes; each++)
      total += odds[each] = Math.exp(bias + lean(features, each) / length);
    for (let each = 0; each < classes; each++) {
      const error = Number(each === label) - (odds[each] ?? 0) / total;
      if (Math.abs(error) < NEGLIGIBLE) continue;
      for (const feature of features) {
        const at = feature * classes + each;
        weights[at] = (weights[at] ?? 0) + (step * error * (rarities[feature] ?? 0)) / length;
      }
    }
  }

  for (let turn = 0; turn < ROUNDS * samples.length; turn++) {
    // A prime stride mixes the classes without a random source.
    const index = (turn * 104_729 + Math.floor(turn / samples.length)) % samples.length;
    const sample = samples[index];
    if (sample) learn(sample, lengths[index] ?? 1);
  }
  return lean;
}
