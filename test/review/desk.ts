import { Client, Connection } from '@temporalio/client';
import { call, startModel } from '../support/model.js';
import { startCpir } from '../support/service.js';

/** No pattern fits this, so only a model can object to it, under this rule. */
export const HINT = '它像老宅的地基，风雨再大也在那里。';
export const HINTED = { quote: '像老宅的地基', ruleId: 'implied-certain-return' };
export const lookUpRule = () => call('search_rules', { query: '以比喻或故事暗示收益确定' });

export const submit = (findings, more = {}) => call('submit_review', { findings, ...more });
export const reject = (...rejected) => call('submit_reflection', { rejected });

/** Gives the file's tests a service with a scripted model, whose script starts afresh for each test. */
export function deskWith(settings = {}) {
  const desk = {
    review: (text, more = {}) => desk.service.review({ text, excerpt: true, ...more }),
    trace: async ({ id }) => (await desk.service.get(`/v1/reviews/${id}/trace`)).body.items,
    workflow: ({ workflowId }) => desk.temporal.workflow.getHandle(workflowId),
  };
  beforeAll(async () => {
    desk.model = await startModel();
    desk.service = await startCpir({ ...desk.model.settings, ...settings });
    desk.temporal = new Client({
      connection: await Connection.connect({ address: desk.service.temporal.address }),
    });
  });
  beforeEach(() => desk.model.play());
  afterAll(() => Promise.all([desk.service.stop(), desk.model.close(), desk.temporal.connection.close()]));
  return desk;
}

/** Every payload and failure message in a history, as text. */
export function wordsIn(value) {
  if (value instanceof Uint8Array) return [Buffer.from(value).toString()];
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(wordsIn) : [];
}
