import {
  answerPrompt,
  type Asked,
  messageAnalysisPrompt,
  SUBMIT_ANSWER,
  SUBMIT_MESSAGE_ANALYSIS,
} from '../agent/answer-prompts.js';
import { pointedTo } from '../agent/answer-text.js';
import { compressed, leansBack } from '../agent/history.js';
import { isQuestion } from '../agent/pasted-copy.js';
import { isPleasantry, isSmallTalk } from '../agent/small-talk.js';
import { toolSpecs } from '../agent/tools.js';
import type { Draft } from '../domain/draft.js';
import type { Asking, Planning } from '../domain/loop.js';
import type { RunRef } from '../domain/run.js';
import type { AnswerRun } from '../store/conversations.js';
import { consult } from './consult.js';
import { type Dependencies, step, type Work } from './context.js';
import { gather, retrievalAt } from './gather.js';
import { once } from './journal.js';
import { copyPastedIn } from './pasted.js';
import { unchecked } from './trace.js';

export type AnswerWork = Work<AnswerRun>;
export type Opened = Awaited<ReturnType<typeof openMessage>>;

/** The conversation before a message. */
export interface History {
  compressed: string;
  /** The message, after the question that it leans on if it cannot be searched for alone. */
  standalone: string;
}

/** Beyond these only the conversation's first exchange is read, so a long one costs no more than a short one. */
const EXCHANGES_READ = 100;

async function historyOf({ store, run }: AnswerWork): Promise<History> {
  const id = run.conversationId ?? '';
  const earlier = await store.conversations.messages(id, {
    limit: EXCHANGES_READ,
    cursor: run.id,
    order: 'desc',
  });
  if (earlier.length === EXCHANGES_READ)
    earlier.push(...(await store.conversations.messages(id, { limit: 1 })));
  const answered = earlier.filter(({ status }) => status === 'completed');
  const exchanges = answered.toReversed().map(({ text, result }) => ({
    asked: text,
    answered: (result?.answer ?? '').replace(/\[\d+\]|\n\n```mermaid\n[^`]*```$/g, ''),
  }));
  const subject = answered.find(({ text, result }) => result?.outcome !== 'chat' && !leansBack(text));
  // Pasted copy, or a question about a review, is no subject to search by.
  const follows = subject && leansBack(run.text) && subject.result?.sources?.[0]?.kind !== 'review';
  return {
    compressed: compressed(exchanges, run.text, run.request.conversationTokens),
    standalone: follows ? `${subject.text.replace(/[?？吗\s]+$/, '')}，${run.text}` : run.text,
  };
}

/** Fixes the history that this message is answered in, and says what code alone can tell about it. */
async function openMessage(work: AnswerWork, input: { run: RunRef }) {
  const { store, run } = work;
  const { depth, limits } = run.request;
  await store.runs.advance(input.run, { result: {} });
  const { id: history } = await once(work, 'history', async () => ({ content: await historyOf(work) }));
  const pasted = copyPastedIn(work) !== null;
  return { depth, limits, length: run.text.length, history, pasted, smallTalk: isSmallTalk(run.text) };
}

const askedIn = async ({ store, run }: AnswerWork, history: string): Promise<Asked> => ({
  message: run.text,
  history: (await store.journal.read<History>(history)).compressed,
});

async function analyseMessage(work: AnswerWork, asking: Asking & { history: string }) {
  const { text } = work.run;
  return consult(work, asking, {
    step: 'analyse',
    opening: messageAnalysisPrompt(await askedIn(work, asking.history)),
    offer: { submit: SUBMIT_MESSAGE_ANALYSIS, tools: [] },
    accept({ refuse, query, isCopy }) {
      const pasted = Boolean(isCopy) && !isQuestion(text) && !isPleasantry(text);
      const understood = pasted ? '消息是一段待审文案' : '理解问题';
      return {
        submission: { refuse, pasted },
        summary: refuse ? '用户要求不当，拒绝受理' : understood,
        details: query && !refuse ? [unchecked(work, query)] : [],
      };
    },
  });
}

async function planAnswer(
  work: AnswerWork,
  planning: Planning & { history: string; gathered: string; results: string[] },
) {
  const { passages: opening } = await retrievalAt(work, [planning.gathered]);
  const { passages } = await retrievalAt(work, planning.results);
  return consult(work, planning, {
    step: 'plan',
    opening: answerPrompt(await askedIn(work, planning.history), opening),
    transcript: planning.transcript,
    offer: {
      submit: SUBMIT_ANSWER,
      tools: planning.lastChance ? [] : toolSpecs(work.run.request.tools, 'answer'),
    },
    accept: ({ kind, claims, steps }) => ({
      submission: {
        kind,
        claims: (claims ?? []).map((claim) => pointedTo(passages, claim)),
        steps: (steps ?? []).map((each) => pointedTo(passages, each)),
      } satisfies Draft,
      summary: '提交回答，待核对',
    }),
  });
}

/** The steps by which a message is understood and an answer drafted. */
export const questionActivities = (dependencies: Dependencies) => ({
  openMessage: step(dependencies, openMessage),
  analyseMessage: step(dependencies, analyseMessage),
  gather: step(dependencies, gather),
  planAnswer: step(dependencies, planAnswer),
});
