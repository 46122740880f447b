import { useLocation } from 'wouter';
import type { QueueItem } from '#src/domain/queue.js';
import type { Review } from '#src/domain/review.js';
import { send, withQuery } from '../api/client.js';
import type { List } from '../api/queries.js';
import { t } from '../language.js';
import { useSession } from '../login/session.js';
import { announce, announceProblem } from '../parts/Problem.js';

/** Opens the next piece that she can sign: of the same batch, if this one is in a batch. */
export function useNextPiece({ id, batchId }: Partial<Pick<Review, 'id' | 'batchId'>> = {}) {
  const [, navigate] = useLocation();
  const { user, selfSigning } = useSession();

  async function after(cursor?: string) {
    const filter = { signed: false, status: 'completed', order: 'asc', batchId, cursor, limit: 1000 };
    const { items } = await send<List<QueueItem>>('GET', withQuery('/v1/queue', filter));
    return items.find((item) => item.id !== id && (selfSigning || item.submitter !== user.username));
  }

  async function open() {
    const next = (id ? await after(id) : undefined) ?? (await after());
    if (!next) announce(t('没有找到可由你签署的文案', 'Found nothing for you to sign'));
    navigate(next ? `/reviews/${next.id}` : batchId ? `/batches/${batchId}` : '/reviews');
  }

  return () => void open().catch(announceProblem);
}
