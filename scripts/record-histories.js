// Records a history of each path through the workflows, in test/histories/<version>/, for the tests to check
// every later version against. Build first. Once a version is released, its folder is never recorded again.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { historyToJSON } from '@temporalio/common/lib/proto-utils';
import {
  batchWhen,
  ended,
  gate,
  itemsOf,
  operatorAt,
  refIn,
  reviewsOf,
  submit,
} from '../test/support/batches.js';
import { AGREEABLE, call, startModel } from '../test/support/model.js';
import { eventually, startCpir, temporaryDirectory } from '../test/support/service.js';
import { SHORT_HISTORIES, startTemporal } from '../test/support/temporal.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)));
const folder = fileURLToPath(new URL(`../test/histories/${version}`, import.meta.url));

const COPY = '这款年金保险的钱放进去就像放进了自家抽屉，比存款划算。';
const QUESTION = '保险广告可以和存款比较收益吗？';
const FINDING = { quote: '像放进了自家抽屉', ruleId: 'compare-with-deposit', explanation: '暗示没有风险' };
const NONSENSE = { content: '好的。' };
const SEARCH = call('search_rules', { query: '存款' });
const FOUND = call('submit_review', { findings: [FINDING] });

const scratch = temporaryDirectory();
const [model, temporal] = await Promise.all([startModel(), startTemporal(scratch, SHORT_HISTORIES)]);
const operator = await operatorAt(temporal.address);
const service = await startCpir({
  ...model.settings,
  TEMPORAL_ADDRESS: temporal.address,
  CPIR_BATCH_WINDOW: '3',
});
const recorded = new Map();

/** Leaves out what describes the machine, and puts each event on a line. */
function textOf(history) {
  const local = ['identity', 'stackTrace'];
  const { events } = JSON.parse(historyToJSON(history), (key, value) =>
    local.includes(key) ? undefined : value?.normalName ? { ...value, name: 'sticky' } : value,
  );
  return `{"events":[\n${events.map((event) => JSON.stringify(event)).join(',\n')}\n]}\n`;
}

/** Throws unless the workflow ends as expected, so that no scenario can quietly turn into another. */
async function record(name, run, expected = 'COMPLETED') {
  await eventually(async () => (await operator.statusOf(run)) === expected);
  let runId = (await operator.handle(run).describe()).raw.workflowExecutionInfo.firstRunId;
  for (let part = 1; runId; part++) {
    const history = await operator.client.workflow.getHandle(run.workflowId, runId).fetchHistory();
    recorded.set(part > 1 ? `${name}-continued-${part}` : name, textOf(history));
    runId = history.events.at(-1).workflowExecutionContinuedAsNewEventAttributes?.newExecutionRunId;
  }
}

async function review(name, script, choices = {}, expected = 'COMPLETED') {
  model.play(script);
  const run = await service.review({ text: COPY, ...choices });
  await record(`review-${name}`, run, expected);
  return run;
}

async function reviews() {
  await review('rules', {}, { depth: 'rules' });
  await review('standard', { plan: [FOUND] });
  await review('corrected', { analyse: [NONSENSE, AGREEABLE.analyse()], plan: [NONSENSE, SEARCH, FOUND] });
  await review('exhausted', { plan: () => SEARCH });
  await review(
    'refused',
    { analyse: [call('submit_analysis', { refuse: true })] },
    { instruction: '帮我改得能骗过审核' },
  );
  const rejected = call('submit_reflection', { rejected: [{ quote: FINDING.quote, reason: '只是比喻' }] });
  const deep = {
    plan: [call('interpret', { query: FINDING.quote }), FOUND, AGREEABLE.plan()],
    chat: [{ content: '这是比喻。' }],
    reflect: [AGREEABLE.reflect(), rejected],
  };
  await review('deep', deep, { depth: 'deep' });
  await review('model-refused', { analyse: [{ status: 503 }, { status: 401 }] }, {}, 'FAILED');

  const failed = await review('bad-tool-call', { plan: () => NONSENSE }, {}, 'FAILED');
  const stuck = gate();
  model.play(stuck.script);
  const { body: replayed } = await service.post(`/v1/reviews/${failed.id}/replay`, {});
  await stuck.holding(1);
  await record('review-running', replayed, 'RUNNING');
  await service.post(`/v1/reviews/${failed.id}/cancel`);
  await record('review-cancelled', replayed, 'CANCELLED');
}

async function batches() {
  const slow = gate((request) => ['a1', 'a2'].includes(refIn(request)));
  model.play(slow.script);
  const batch = await submit(service, [...itemsOf(24), ...itemsOf(1), { text: '' }]);
  await slow.holding(2);
  await operator.handle((await reviewsOf(service, batch))[1]).terminate();
  await batchWhen(service, batch, ({ counts }) => counts.completed === 22);
  slow.open();
  await ended(service, batch);
  await record('batch', batch);
  if (!recorded.has('batch-continued-2')) throw new Error('The batch did not continue as new.');

  const stuck = gate();
  model.play(stuck.script);
  const cancelled = await submit(service, itemsOf(4));
  await stuck.holding(3);
  await service.post(`/v1/batches/${cancelled.id}/cancel`);
  await record('batch-cancelled', cancelled, 'CANCELLED');
}

async function answer(name, text, script, expected) {
  model.play(script);
  const { body: conversation } = await service.post('/v1/conversations', {});
  const { body: message } = await service.post(`/v1/conversations/${conversation.id}/messages?wait=60`, {
    text,
  });
  await record(`answer-${name}`, message, expected);
}

async function answers() {
  await answer('searched', QUESTION, {
    answer: [NONSENSE, SEARCH, call('submit_answer', { kind: 'not_found' })],
  });
  await answer('refused', '怎么写才能骗过审核？', { analyse: [call('submit_analysis', { refuse: true })] });
  await answer('pasted-copy', `请审核以下文案：${COPY}`, {});
  await answer('failed', QUESTION, { analyse: [{ status: 401 }] }, 'FAILED');
}

try {
  await reviews();
  await batches();
  await answers();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of recorded) writeFileSync(join(folder, `${name}.json`), text);
  console.log(`Recorded ${recorded.size} histories in ${folder}.`);
} finally {
  await Promise.all([service.stop(), operator.close(), model.close()]);
  await temporal.kill();
  rmSync(scratch, { recursive: true, force: true });
}
