import { z } from 'zod';
import { QueueItem, queueItemOf } from '../../domain/queue.js';
import type { Paging } from '../../store/reviews.js';
import { listOf, Page, paged } from '../fields.js';
import { Filter, filterFor } from '../filters.js';
import { presentReview } from '../present.js';
import { route } from '../route.js';

/** How many whole reviews are held at once while their lines are made. */
const HANDFUL = 101;

export const queueRoute = route({
  method: 'get',
  path: '/v1/queue',
  name: 'listQueue',
  summary: 'Reviews as short lines, without their copy and findings',
  access: 'submitter',
  query: Filter.extend(Page.shape).extend({
    order: z.enum(['desc', 'asc']).default('desc').describe('desc is newest first.'),
  }),
  replies: { 200: { description: 'A page of lines.', json: listOf(QueueItem) } },
  handle({ services, user, query }) {
    async function lines({ limit, cursor }: Paging): Promise<QueueItem[]> {
      const paging = { limit: Math.min(limit, HANDFUL), cursor, order: query.order };
      const runs = await services.store.reviews.list(filterFor(user, query), paging);
      const items = runs.splice(0).map((run) => queueItemOf(presentReview(services, run)));
      if (items.length < HANDFUL || limit === HANDFUL) return items;
      return items.concat(await lines({ limit: limit - HANDFUL, cursor: items.at(-1)?.id }));
    }
    return paged(query, lines, (item) => item);
  },
});
