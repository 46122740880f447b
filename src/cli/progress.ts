import { SingleBar } from 'cli-progress';
import type { Batch } from '../domain/batch.js';
import { patiently } from './follow.js';

type Progress = Pick<Batch, 'counts'> & Partial<Pick<Batch, 'waiting'>>;

export const isOpen = ({ counts }: Progress) => counts.queued + counts.running > 0;

const done = ({ counts }: Progress) => counts.total - counts.queued - counts.running;

/** Shows a bar on standard error until no review is left to run. `next` waits a moment before it answers. */
export async function withProgress<P extends Progress>(progress: P, next: () => Promise<P>): Promise<P> {
  if (!isOpen(progress)) return progress;
  const bar = new SingleBar({
    format: '{bar} {value}/{total}, {eta_formatted} left {note}',
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    clearOnComplete: true,
  });
  bar.start(progress.counts.total, done(progress), { note: '' });
  try {
    while (isOpen(progress)) {
      progress = await patiently(next);
      bar.update(done(progress), { note: progress.waiting ? `(waiting: ${progress.waiting.message})` : '' });
    }
  } finally {
    bar.stop();
  }
  return progress;
}
