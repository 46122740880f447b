import { v7 as uuid } from 'uuid';
import { findingPassage, FINDINGS_LISTED, reviewPassage } from '../agent/about-review.js';
import { copyIn, wholeMessage } from '../agent/pasted-copy.js';
import { Fault } from '../domain/errors.js';
import { hasEnded } from '../domain/review.js';
import type { RunRef } from '../domain/run.js';
import { screenerFor } from '../knowledge/screeners.js';
import { type Dependencies, step } from './context.js';
import { articlesCitedBy, gathered } from './gather.js';
import { once } from './journal.js';
import type { AnswerWork } from './question.js';
import { record } from './trace.js';

export const copyPastedIn = ({ run, library }: AnswerWork) =>
  copyIn(
    run.text,
    (text) =>
      screenerFor(library).screen({ text, asOf: run.request.asOf, excerpt: true }).findings.length > 0,
  );

/** Stores the copy as the asker's own review. Its id is journalled first, so a retry makes no second one. */
async function submitPasted(work: AnswerWork, input: { run: RunRef }) {
  const { store, run } = work;
  const { copy: text, instruction, excerpt } = copyPastedIn(work) ?? wholeMessage(run.text);
  const { content: id } = await once(work, 'review', () => Promise.resolve({ content: uuid() }));
  const workflowId = `review-${id}`;
  await store.transaction(async ({ runs, conversations }) => {
    const request = { ...run.request.review, instruction, excerpt };
    if (!(await runs.stateOf(id)))
      await runs.add([{ id, kind: 'review', ownerId: run.ownerId, workflowId, text, request }]);
    await runs.advance(input.run, { result: { reviewId: id } });
    await conversations.touch(run.conversationId ?? '', { reviewId: id });
  });
  await record(work, null, { step: 'screen', summary: '已将文案提交审查', details: [id] });
  return { id, attempt: 1, workflowId };
}

/** A review with no verdict fails the answer too, so that nobody takes it for a pass. */
async function readPasted(work: AnswerWork, input: { run: RunRef; reviewId: string }) {
  const { reviewId } = input;
  const review = await work.store.reviews.find(reviewId);
  if (review && !hasEnded(review.status)) return 'running';
  if (review?.status === 'refused') return 'refused';
  if (review?.status !== 'completed') {
    const { code = 'review_cancelled', message = 'It was cancelled.' } = review?.error ?? {};
    throw new Fault(code, `The review of the copy, ${reviewId}, has no verdict. ${message}`);
  }
  return gathered(work, 'reviewed', [], async () => {
    const findings = review.result?.findings.slice(0, FINDINGS_LISTED) ?? [];
    const { citations, passages } = await articlesCitedBy(work, findings);
    const uncited = findings
      .filter((each) => each.citations.length === 0)
      .map((each) => findingPassage(review, each));
    return { citations, passages: [...passages, ...uncited, reviewPassage(review)] };
  });
}

export const pastedActivities = (dependencies: Dependencies) => ({
  submitPasted: step(dependencies, submitPasted),
  readPasted: step(dependencies, readPasted),
});
