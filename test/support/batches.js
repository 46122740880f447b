import { Client, Connection } from '@temporalio/client';
import { AGREEABLE } from './model.js';
import { eventually } from './service.js';

// Batches whose items can be told apart at the model. For tests and benchmarks.

/** Lawful copy that differs only in its ref, such as a7. */
export const itemsOf = (count, letter = 'a') =>
  Array.from({ length: count }, (_, index) => ({
    ref: `${letter}${index + 1}`,
    text: `欢迎到网点了解家庭保障方案（编号${letter}${index + 1}）。`,
  }));

/** The ref of the item that a request to the model is about. */
export const refIn = ({ text }) => /（编号(\w+)）/.exec(text)?.[1];

/** A script that passes every request, and what an agreeable model would answer, through `respond`. */
export const everyStep = (respond) =>
  Object.fromEntries(
    Object.entries(AGREEABLE).map(([step, reply]) => [step, (request) => respond(request, reply(request))]),
  );

/** A script that keeps the requests that `holds` picks unanswered until they are let go. */
export function gate(holds = () => true) {
  const held = [];
  let open = false;
  return {
    held,
    script: everyStep((request, reply) =>
      open || !holds(request)
        ? reply
        : new Promise((resolve) => held.push({ ...request, go: () => resolve(reply) })),
    ),
    holding: (count) => eventually(() => held.length >= count),
    open() {
      open = true;
      for (const { go } of held.splice(0)) go();
    },
  };
}

export const submit = async (service, items, options = {}) =>
  (await service.post('/v1/batches', { items, ...options })).body;

export const ended = async (service, { id }) => (await service.get(`/v1/batches/${id}?wait=80`)).body;

export const reviewsOf = async (service, { id }, query = '') =>
  (await service.get(`/v1/batches/${id}/reviews?limit=1000${query}`)).body.items;

/** Resolves to the batch once `test` holds of it. */
export const batchWhen = (service, { id }, test) =>
  eventually(async () => {
    const { body } = await service.get(`/v1/batches/${id}`);
    return test(body) && body;
  });

/** What an operator has: Temporal's own client, and no access to our store. */
export async function operatorAt(address = process.env.TEST_TEMPORAL_ADDRESS) {
  const client = new Client({ connection: await Connection.connect({ address }) });
  const handle = ({ workflowId }) => client.workflow.getHandle(workflowId);
  return {
    client,
    handle,
    statusOf: async (run) => (await handle(run).describe()).status.name,
    async list(query) {
      const found = [];
      for await (const execution of client.workflow.list({ query })) found.push(execution);
      return found;
    },
    close: () => client.connection.close(),
  };
}
