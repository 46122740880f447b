import { Context } from '@temporalio/activity';
import type { Said, Utterance } from '../agent/conversation.js';
import { NOTES } from '../agent/prompts.js';
import type { Reflection } from '../agent/submissions.js';
import type { Line } from '../domain/loop.js';
import type { Passage } from '../domain/passage.js';
import { digest } from '../knowledge/digest.js';
import { outlastingOutage } from '../store/database.js';
import type { Entry, Receipt } from '../store/journal.js';
import type { Work } from './context.js';

/** What a tool gave: the words that the model is shown, and the passages among them. */
export interface Found {
  text: string;
  passages: Passage[];
}

/**
 * Does the work once for each input. Searches are kept too, so that a replay builds the same prompts and
 * finds the replies to them, though documents have been imported since.
 */
export async function once<Content>(
  { store, run }: Work,
  input: unknown,
  produce: () => Promise<{ content: Content; receipt?: Receipt }>,
): Promise<Entry<Content>> {
  const hash = digest(JSON.stringify(input), 64);
  const known = await store.journal.find<Content>(run.journalId, hash);
  if (known) return known;
  const { content, receipt } = await produce();
  const keep = () => store.journal.add(run.journalId, hash, content, receipt);
  return receipt ? outlastingOutage(keep, Context.current().cancellationSignal) : keep();
}

export async function submittedAt<Submission>({ store }: Work, entry: string): Promise<Submission> {
  const { reading } = await store.journal.read<Said<Submission>>(entry);
  if (reading.kind !== 'submitted') throw new Error('The journal entry holds no submission.');
  return reading.value;
}

function feedbackOf({ rejected, advice }: Reflection): string {
  const lines = rejected.map(({ quote, reason }) => `- “${quote ?? ''}”不成立：${reason}`);
  const again = lines.length > 0 ? ['请重新提交；仍认为成立的可以保留，将交人工判断。'] : [];
  return ['复核意见：', ...lines, advice ?? '', ...again].join('\n');
}

/** Fills in the words that the workflow's transcript only points to. */
export const utterancesOf = (work: Work, lines: Line[]): Promise<Utterance[]> =>
  Promise.all(
    lines.map(async (line) => {
      if ('note' in line) return NOTES[line.note];
      if ('reply' in line) return work.store.journal.read<Said>(line.reply);
      if ('result' in line) return (await work.store.journal.read<Found>(line.result)).text;
      return feedbackOf(await submittedAt<Reflection>(work, line.reflection));
    }),
  );
