import type { Said } from '../agent/conversation.js';
import type { Message, Prompt } from '../agent/model.js';
import { SUBMIT_REVIEW } from '../agent/submissions.js';
import type { Review } from '../domain/review.js';

/** A model call as the journal keeps it. Only a step of the loop has a reading. */
export type KeptCall = Pick<Said, 'reply'> & Partial<Said> & { prompt?: Prompt };

/** The reviewer found nothing to correct: she dismissed, reworded and added nothing, and agreed on passing. */
export function isAccepted({ verdict, meaningChecked, decision }: Review): boolean {
  if (!decision || !meaningChecked || verdict === null || verdict === 'needs_human') return false;
  const untouched =
    decision.added.length === 0 && decision.rulings.every(({ action }) => action === 'accepted');
  return untouched && (decision.verdict === 'pass') === (verdict === 'pass');
}

/** She never saw a finding that grounding dropped or reflection withdrew, so her signature does not cover it. */
function proposesOnlyWhatStood({ reading }: Said, { findings, withdrawn }: Review): boolean {
  const proposed = reading.kind === 'submitted' && SUBMIT_REVIEW.parameters.safeParse(reading.value).data;
  if (!proposed) return true;
  return proposed.findings.every(({ quote: words, ruleId }) => {
    const isIt = ({ quote, ruleId: id }: Review['findings'][number]) =>
      id === ruleId && (quote === null || quote.includes(words) || words.includes(quote));
    return findings.some(isIt) && !withdrawn.some(isIt);
  });
}

/** A correction is added to the prompt that got the bad reply, so the one prompt begins with the other. */
const follows = (later: Prompt, earlier: Prompt) =>
  later.messages.length > earlier.messages.length &&
  JSON.stringify(later.messages.slice(0, earlier.messages.length)) === JSON.stringify(earlier.messages);

function exampleOf({ messages, tools }: Prompt, { content, reasoning, calls }: Said['reply']) {
  const made = messages.filter(({ role }) => role === 'tool').length;
  const reply: Message = {
    role: 'assistant',
    content,
    ...(reasoning && { reasoning_content: reasoning }),
    tool_calls: calls.map((call, index) => ({
      id: `call${String(made + index + 1).padStart(5, '0')}`,
      type: 'function',
      function: call,
    })),
  };
  // Earlier turns have examples of their own, or were not worth one.
  const context = messages.map((message) =>
    message.role === 'assistant' ? { ...message, weight: 0 } : message,
  );
  return { messages: [...context, reply], tools };
}

/**
 * One chat-format example for each good reply behind an accepted review. A reply that came after corrections is
 * paired with the prompt as first asked, which teaches getting it right the first time.
 */
export function* examplesOf(review: Review, calls: KeptCall[]) {
  let botched: Prompt[] = [];
  for (const { prompt, reply, reading } of calls) {
    if (!prompt || !reading || reading.kind === 'filtered') continue;
    if (reading.kind === 'bad') {
      botched.push(prompt);
      continue;
    }
    const asked = botched.find((earlier) => follows(prompt, earlier)) ?? prompt;
    botched = botched.filter((earlier) => !follows(prompt, earlier));
    if (reply.calls.length > 0 && proposesOnlyWhatStood({ reply, reading }, review))
      yield exampleOf(asked, reply);
  }
}
