import { executeChild, sleep, workflowInfo } from '@temporalio/workflow';
import type { Gathered } from '../activities/gather.js';
import type { Opened } from '../activities/question.js';
import type { AnswerOutcome } from '../domain/conversation.js';
import { type Basis, groundDraft } from '../domain/draft.js';
import { type RunRef, WORKFLOW_TASK_TIMEOUT } from '../domain/run.js';
import { Loop } from './loop.js';
import type { review } from './review.js';
import { carryOut } from './run.js';
import { local, remote } from './steps.js';

/** Answers one message of a conversation, from what it retrieves or not at all. */
export function answer(run: RunRef): Promise<AnswerOutcome | null> {
  return carryOut(run, async (flags) => {
    const opened = await local('open').openMessage({ run });
    const loop = new Loop({ run, section: 0, start: 0, end: opened.length }, opened, flags);
    const basis = await (opened.pasted ? reviewCopy(loop) : respond(loop, opened));
    return local('save').saveAnswer({ run, basis, results: loop.results, grounding: flags.grounding });
  });
}

async function respond(loop: Loop, { depth, history, smallTalk }: Opened): Promise<Basis> {
  const asked =
    depth === 'rules'
      ? null
      : await loop.ask('analyse', (model, asking) => model.analyseMessage({ ...asking, history }));
  const analysis = asked?.kind === 'submitted' ? asked : null;
  if (analysis?.submission.refuse) return { kind: 'refused' };
  if (analysis?.submission.pasted) return reviewCopy(loop);

  const briefing = { history, analysis: analysis?.entry ?? null };
  const gathered = await remote('retrieve').gather({ ...loop.place, ...briefing });
  learn(loop, gathered);
  const plan =
    analysis &&
    (await loop.plan((model, planning) =>
      model.planAnswer({ ...planning, history, gathered: gathered.entry, results: loop.results }),
    ));
  if (plan?.kind === 'submitted') return groundDraft(plan.entry, plan.submission, loop.grounding, smallTalk);

  // There is no model, or it reached a bound or a content filter. What was found still stands.
  if (gathered.retrieved.some(({ ids }) => ids.length > 0))
    return { kind: 'excerpts', entry: gathered.entry };
  return smallTalk ? { kind: 'chat', entry: null } : { kind: 'not_found' };
}

/** Pasted copy gets a review like any other, which is a record of its own and outlives the conversation. */
async function reviewCopy(loop: Loop): Promise<Basis> {
  const { run } = loop.place;
  const { workflowId, ...pasted } = await local('submit the copy').submitPasted({ run });
  // The store says how it ended, also when it failed, or when the reconciler started it first.
  await executeChild<typeof review>('review', {
    args: [pasted],
    workflowId,
    workflowIdReusePolicy: 'REJECT_DUPLICATE',
    workflowTaskTimeout: WORKFLOW_TASK_TIMEOUT,
    parentClosePolicy: 'ABANDON',
    cancellationType: 'ABANDON',
    typedSearchAttributes: workflowInfo().typedSearchAttributes,
    staticSummary: 'Review of pasted copy',
  }).catch(() => undefined);
  for (;;) {
    const read = await local('read the review').readPasted({ run, reviewId: pasted.id });
    if (read === 'refused') return { kind: 'refused' };
    if (read !== 'running') {
      learn(loop, read);
      return { kind: 'review', entry: read.entry };
    }
    await sleep('2s');
  }
}

function learn(loop: Loop, { entry, retrieved }: Gathered): void {
  for (const each of retrieved) loop.learn({ entry, retrieved: each });
}
