import { Readable } from 'node:stream';
import { SingleBar } from 'cli-progress';
import type { Batch } from '../domain/batch.js';
import type { Conversation, Message } from '../domain/conversation.js';
import { InputError } from '../domain/errors.js';
import { type Depth, hasEnded, type Review } from '../domain/review.js';
import type { CopyCase } from '../evaluation/copy.js';
import type { QuestionCase } from '../evaluation/questions.js';
import { type ApiClient, everything } from './client.js';
import { patiently } from './follow.js';

// Labelled cases go through the same routes as real work, so that a score is the score of the service.

export interface Trial {
  depth?: Depth | null | undefined;
  asOf?: string | null | undefined;
  attach?: string | undefined;
}

const QUESTIONS_AT_ONCE = 4;

async function withBar<T>(total: number, work: (bar: SingleBar) => Promise<T>): Promise<T> {
  const format = '{bar} {value}/{total} {note}';
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 60_000, clearOnComplete: true });
  bar.start(total, 0, { note: '' });
  return work(bar).finally(() => bar.stop());
}

/** One batch, so that a run of hours survives an interruption and its failures can be replayed. */
export async function reviewCases(client: ApiClient, cases: CopyCase[], { depth, asOf, attach }: Trial) {
  const items = cases.map(({ id, text, product, channel, whole }) => ({
    ref: id.slice(-500),
    text,
    product,
    channel,
    excerpt: !whole,
  }));
  let batch = await (attach
    ? client.call<Batch>(`/v1/batches/${encodeURIComponent(attach)}`)
    : client.call<Batch>('/v1/batches', { json: { name: 'cpir eval', items, depth, asOf } }));
  const { id } = batch;
  const others = new InputError('invalid', `--attach: batch ${id} was not made from these cases.`);
  if (batch.counts.total !== cases.length) throw others;
  if (!attach) console.error(`Batch ${id}. If you leave, run the same command with: --attach ${id}`);

  await withBar(cases.length, async (bar) => {
    while (!hasEnded(batch.status)) {
      batch = await patiently(() => client.call<Batch>(`/v1/batches/${id}?wait=2`));
      const { counts, waiting } = batch;
      bar.update(counts.total - counts.queued - counts.running, { note: waiting?.message ?? '' });
    }
  });
  const reviews = await everything<Review>(client, `/v1/batches/${id}/reviews`);
  const reviewed = cases.map((each, at) => {
    const review = reviews[at];
    if (review?.text !== each.text) throw others;
    return { case: each, review };
  });
  return { batch, reviewed };
}

/** Each question has a conversation of its own, so that none is read in the light of another. */
export function askCases(client: ApiClient, cases: QuestionCase[], { asOf }: Trial) {
  return withBar(cases.length, (bar) => {
    async function ask({ id, question }: QuestionCase): Promise<[string, Message]> {
      const conversation = await client.call<Conversation>('/v1/conversations', { json: {} });
      const path = `/v1/conversations/${conversation.id}`;
      const json = { text: question, ...(asOf && { asOf }) };
      let message = await client.call<Message>(`${path}/messages?wait=10`, { json });
      while (!hasEnded(message.status)) {
        bar.update({ note: message.waiting?.message ?? '' });
        message = await patiently(() => client.call<Message>(`/v1/messages/${message.id}?wait=10`));
      }
      await client.send(path, { method: 'DELETE' });
      bar.increment();
      return [id, message];
    }
    return Readable.from(cases).map(ask, { concurrency: QUESTIONS_AT_ONCE }).toArray() as Promise<
      [string, Message][]
    >;
  });
}
