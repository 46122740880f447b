export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** The cosine between a unit vector and the nearest of several. */
export function nearness(vector: Float32Array, others: Float32Array[]): number {
  let best = -1;
  for (const other of others) best = Math.max(best, dot(vector, other));
  return best;
}
