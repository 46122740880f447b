import { Context } from '@temporalio/activity';
import { v7 as uuid } from 'uuid';
import { referenceGuard } from '../agent/references.js';
import type { Step } from '../domain/event.js';
import type { Place } from '../domain/run.js';
import type { Work } from './context.js';

const MAX_DETAIL_LENGTH = 400;
const THINKING_INTERVAL_MS = 300;

/** A model's words, made fit for the trace. Nothing there has been checked, so it may name no regulation. */
export const unchecked = ({ library }: Work, words: string) =>
  referenceGuard(library.regulations)
    .scrub(words.slice(0, MAX_DETAIL_LENGTH * 2))
    .slice(0, MAX_DETAIL_LENGTH);

/** Adds a step to the run's trace, once however often the activity is retried. */
export function record(
  { store, run }: Work,
  place: Place | null,
  step: Omit<Step, 'type' | 'section' | 'details'> & { details?: string[] },
): Promise<void> {
  const inPart = place !== null && place.end - place.start < run.text.length;
  return store.events.add(run, `${step.step}/${Context.current().info.activityId}`, {
    type: 'step',
    ...(inPart && { section: place.section + 1 }),
    details: [],
    ...step,
  });
}

/** Streams thinking a sentence at a time, so that no citation is split across two events and missed. */
export function thinkingAloud({ store, run, library }: Work) {
  let pending = '';
  let sentAt = 0;

  async function send(length: number): Promise<void> {
    const words = pending.slice(0, length).replace(/<\/?think>/g, '');
    [pending, sentAt] = [pending.slice(length), Date.now()];
    if (words.trim() === '') return;
    const text = referenceGuard(library.regulations).scrub(words);
    await store.events.add(run, uuid(), { type: 'thinking', text, unverified: true });
  }

  return {
    async hear(fragment: string): Promise<void> {
      pending += fragment;
      const stop = Array.from(fragment.matchAll(/[。！？；\n]|[.!?] (?=[A-Z])/g)).at(-1);
      if (stop && Date.now() - sentAt >= THINKING_INTERVAL_MS)
        await send(pending.length - fragment.length + stop.index + stop[0].length);
    },
    finish: () => send(pending.length),
  };
}
