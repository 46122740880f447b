import { setImmediate as breathe } from 'node:timers/promises';
import type { Keywords } from './keywords.js';

/** An inverted index in typed arrays: five bytes for each token of each passage. */
export interface Postings {
  holders(token: number): number;
  /** Adds `weight` times the token's weight in each passage to that passage's score. */
  accumulate(token: number, weight: number, scores: Float32Array): void;
}

export async function buildPostings<Item>(
  items: Item[],
  keywordsOf: (item: Item) => Keywords,
): Promise<Postings> {
  const slots = new Map<number, number>();
  const counts: number[] = [];
  const rows: { slots: Uint32Array; weights: Uint8Array }[] = [];
  for (const item of items) {
    const keywords = keywordsOf(item);
    const row = { slots: new Uint32Array(keywords.size), weights: new Uint8Array(keywords.size) };
    let at = 0;
    for (const [token, weight] of keywords) {
      let slot = slots.get(token);
      if (slot === undefined) slots.set(token, (slot = slots.size));
      counts[slot] = (counts[slot] ?? 0) + 1;
      row.slots[at] = slot;
      row.weights[at++] = weight;
    }
    // A large build takes seconds, during which heartbeats and requests must still be served.
    if (rows.push(row) % 200 === 0) await breathe();
  }

  let total = 0;
  const ends = Uint32Array.from(counts, (count) => (total += count) - count);
  const passages = new Uint32Array(total);
  const weights = new Uint8Array(total);
  for (const [passage, row] of rows.entries()) {
    row.slots.forEach((slot, at) => {
      const end = ends[slot] ?? 0;
      passages[end] = passage;
      weights[end] = row.weights[at] ?? 0;
      ends[slot] = end + 1;
    });
    if (passage % 5000 === 4999) await breathe();
  }
  return postings(slots, ends, passages, weights);
}

function postings(
  slots: Map<number, number>,
  ends: Uint32Array,
  passages: Uint32Array,
  weights: Uint8Array,
): Postings {
  const range = (token: number): [number, number] => {
    const slot = slots.get(token);
    return slot === undefined ? [0, 0] : [ends[slot - 1] ?? 0, ends[slot] ?? 0];
  };
  return {
    holders(token) {
      const [start, end] = range(token);
      return end - start;
    },
    accumulate(token, weight, scores) {
      const [start, end] = range(token);
      for (let at = start; at < end; at++) {
        const passage = passages[at] ?? 0;
        scores[passage] = (scores[passage] ?? 0) + weight * (weights[at] ?? 0);
      }
    },
  };
}
