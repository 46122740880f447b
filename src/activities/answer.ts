import { reviewWording } from '../agent/about-review.js';
import type { AnswerSubmission } from '../agent/answer-prompts.js';
import { excerptsOf, nothingFound, type Wording, wordingOf } from '../agent/answer-text.js';
import { plainly } from '../agent/mentions.js';
import { chatReply } from '../agent/small-talk.js';
import type { Answer, AnswerOutcome } from '../domain/conversation.js';
import type { Basis } from '../domain/draft.js';
import type { Grounding } from '../domain/grounding.js';
import { REFUSAL } from '../domain/review.js';
import type { RunRef } from '../domain/run.js';
import { type Dependencies, step } from './context.js';
import { retrievalAt } from './gather.js';
import { submittedAt } from './journal.js';
import type { AnswerWork } from './question.js';
import { record } from './trace.js';

interface Saving {
  run: RunRef;
  basis: Basis;
  /** The journal entries of all that was retrieved. */
  results: string[];
  grounding: Grounding;
}

type Reply = Wording & { outcome: AnswerOutcome };

const SUMMARIES: Record<AnswerOutcome, string> = {
  answered: '已有依据',
  not_found: '没有依据，不予作答',
  refused: '拒绝受理',
  chat: '闲聊，无需依据',
};

const fixed = (outcome: AnswerOutcome, answer: string): Reply => ({
  outcome,
  answer,
  sources: [],
  flowchart: null,
});

async function replyFor(work: AnswerWork, { basis, results }: Saving): Promise<Reply> {
  const { store, run, library } = work;
  const { regulations } = library;
  const notFound = fixed('not_found', nothingFound(run.request.contact));
  switch (basis.kind) {
    case 'claims': {
      const context = { question: run.text, regulations, ...(await retrievalAt(work, results)) };
      const wording = wordingOf(await submittedAt(work, basis.entry), basis, context);
      return wording ? { outcome: 'answered', ...wording } : notFound;
    }
    case 'excerpts': {
      const why = run.request.model ? '模型未能给出回答' : '未使用模型';
      return { outcome: 'answered', ...excerptsOf((await retrievalAt(work, [basis.entry])).passages, why) };
    }
    case 'review': {
      const review = await store.reviews.find(run.result?.reviewId ?? '');
      if (!review) throw new Error('The review of pasted copy is gone.');
      return {
        outcome: 'answered',
        ...reviewWording(review, (await retrievalAt(work, [basis.entry])).passages),
      };
    }
    case 'chat': {
      const said = basis.entry === null ? null : await submittedAt<AnswerSubmission>(work, basis.entry);
      const names = regulations.flatMap(({ title, aliases }) => [title, ...aliases]);
      return fixed(
        'chat',
        chatReply(
          said?.reply,
          names.map((name) => plainly(name).letters),
        ),
      );
    }
    case 'refused':
      return fixed('refused', REFUSAL);
    case 'not_found':
      return notFound;
  }
}

async function saveAnswer(work: AnswerWork, saving: Saving): Promise<AnswerOutcome | null> {
  const { store, run } = work;
  const { basis, grounding } = saving;
  const reply = await replyFor(work, saving);
  const lines = basis.kind === 'claims' ? [...basis.claims, ...basis.steps] : [];
  const dropped = lines.filter(({ length }) => length === 0).length;
  const details = dropped > 0 ? [`${dropped} 条说法没有检索到的依据，已略去`] : [];
  await record(work, null, { step: 'ground', summary: SUMMARIES[reply.outcome], details });
  const result: Answer = {
    ...reply,
    excerpts: basis.kind === 'excerpts',
    reviewId: run.result?.reviewId ?? run.request.about?.reviewId ?? null,
    grounding,
    usage: (await store.journal.account(run)).usage,
  };
  return (await store.runs.end(run, { status: 'completed', result })) ? reply.outcome : null;
}

export const answerActivities = (dependencies: Dependencies) => ({
  saveAnswer: step(dependencies, saveAnswer),
});
