import { SLOT_BITS } from './features.js';

/** Added to the length of every text, so that a few words cannot be as sure as a sentence. */
const DAMPING = 1000;
const ROUNDS = 6;
const NEGLIGIBLE = 0.01;

/** The slots that the samples use, numbered from 1 and weighted by rarity. Feature 0 is any other slot. */
export interface Vocabulary {
  features: Int32Array;
  rarities: Float32Array;
}

export function vocabularyOf(samples: number[][]): Vocabulary {
  const features = new Int32Array(2 ** SLOT_BITS);
  const counts = [0];
  for (const slots of samples)
    for (const slot of slots) {
      const feature = (features[slot] ||= counts.push(0) - 1);
      counts[feature] = (counts[feature] ?? 0) + 1;
    }
  return {
    features,
    rarities: Float32Array.from(counts, (count) => Math.log((samples.length + 1) / (count + 1))),
  };
}

/** The squared length of a text. The masses of its parts add up, as do their leans. */
export function massOf(slots: number[], { features, rarities }: Vocabulary): number {
  let mass = 0;
  for (const slot of slots) mass += (rarities[features[slot] ?? 0] ?? 0) ** 2;
  return mass;
}

export const lengthOf = (mass: number) => Math.sqrt(mass + DAMPING);

/** The log-odds of a class against none are `bias + leanOf(…) / lengthOf(mass)`. */
export interface Regression {
  classes: number;
  bias: number;
  weights: Float32Array;
}

/** The lean towards the first class. */
export function leanOf(slots: number[], { features }: Vocabulary, { classes, weights }: Regression) {
  let lean = 0;
  for (const slot of slots) lean += weights[(features[slot] ?? 0) * classes] ?? 0;
  return lean;
}

/** The lean towards every class, in one pass over the slots. */
export function leansOf(
  slots: number[],
  { features }: Vocabulary,
  { classes, weights }: Regression,
): number[] {
  const leans = new Array<number>(classes).fill(0);
  for (const slot of slots) {
    const row = (features[slot] ?? 0) * classes;
    for (let label = 0; label < classes; label++)
      leans[label] = (leans[label] ?? 0) + (weights[row + label] ?? 0);
  }
  return leans;
}

export interface Sample {
  slots: number[];
  /** The index of its class, or -1 for none. */
  label: number;
}

/** Logistic regression by gradient descent. It has no random source, so the same samples give the same weights. */
export function fit(
  samples: Sample[],
  vocabulary: Vocabulary,
  { classes, bias, step }: { classes: number; bias: number; step: number },
): Regression {
  const { features, rarities } = vocabulary;
  const regression = { classes, bias, weights: new Float32Array(rarities.length * classes) };
  const { weights } = regression;
  const odds = new Float64Array(classes);

  function learn({ slots, label }: Sample, pace: number): void {
    const length = lengthOf(massOf(slots, vocabulary));
    let total = 1;
    leansOf(slots, vocabulary, regression).forEach((lean, each) => {
      total += odds[each] = Math.exp(bias + lean / length);
    });
    for (let each = 0; each < classes; each++) {
      const error = Number(each === label) - (odds[each] ?? 0) / total;
      if (Math.abs(error) < NEGLIGIBLE) continue;
      for (const slot of slots) {
        const feature = features[slot] ?? 0;
        const at = feature * classes + each;
        weights[at] = (weights[at] ?? 0) + (pace * error * (rarities[feature] ?? 0) ** 2) / length;
      }
    }
  }

  // Sorting by multiples of the golden ratio spreads each class evenly, however many samples there are.
  const mixed = samples
    .map((sample, index) => ({ sample, place: (index * 0.618_033_988_75) % 1 }))
    .sort((a, b) => a.place - b.place);
  // The steps shorten, so that the last samples have no more say than the first.
  for (let round = 0; round < ROUNDS; round++)
    for (const { sample } of mixed) learn(sample, step * (1 - round / ROUNDS));
  return regression;
}
