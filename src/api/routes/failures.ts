import { replayFailures } from '../../dispatch/replay.js';
import { Failures, Replayed } from '../../domain/batch.js';
import { confinedTo } from '../../domain/user.js';
import { listOf, Replay } from '../fields.js';
import { Filter, filterFor } from '../filters.js';
import { route } from '../route.js';
import { startedReplies, Wait, waitFor } from '../waiting.js';

export const failureRoutes = [
  route({
    method: 'get',
    path: '/v1/failures',
    name: 'listFailures',
    summary: 'The reviews that stand failed, counted by cause',
    access: 'submitter',
    replies: { 200: { description: 'The causes, commonest first.', json: listOf(Failures) } },
    handle: async ({ services, user }) => ({
      items: await services.store.batches.failures(confinedTo(user)),
      nextCursor: null,
    }),
  }),

  route({
    method: 'post',
    path: '/v1/failures/replay',
    name: 'replayFailures',
    summary: 'Replay every failed review that matches, such as all of one cause',
    access: 'submitter',
    query: Wait,
    body: Replay.extend(
      Filter.pick({ cause: true, batchId: true, submitter: true, product: true, since: true, until: true })
        .shape,
    ),
    idempotent: true,
    replies: startedReplies(Replayed),
    async handle(call): Promise<Replayed> {
      const { services, user, body, response } = call;
      const { backlog } = services.store;
      const id = await replayFailures(services, filterFor(user, body), {
        from: body.from,
        once: call.once(),
      });
      const ended = await waitFor(call, id, async () => !(await backlog.hasOpenReplays(id)));
      const counts = await backlog.countReplays(id);
      response.status(ended ? 200 : 202);
      return { replayed: counts.total, counts };
    },
  }),
];
