import { gate, itemsOf } from '../support/batches.js';
import { COPY, made } from './furnish.js';

/** Leaves a review and a batch halfway: analysed, and waiting for the model's plan. */
export async function leaveInFlight(service, model) {
  const planning = gate(({ step }) => step === 'plan');
  model.play(planning.script);
  const review = await made(service.post('/v1/reviews', { text: `${COPY}欢迎咨询。` }));
  const batch = await made(service.post('/v1/batches', { items: itemsOf(2, 'f') }));
  await planning.holding(3);
  return { review: review.id, batch: batch.id };
}

export async function seeThrough(service, { review, batch }) {
  const { counts } = await made(service.get(`/v1/batches/${batch}?wait=80`));
  const { status, verdict } = await made(service.get(`/v1/reviews/${review}?wait=80`));
  return { status, verdict, completed: counts.completed };
}

export const SEEN_THROUGH = { status: 'completed', verdict: 'reject', completed: 2 };
