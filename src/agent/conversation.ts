import type { Message } from './model.js';
import type { Reading } from './offer.js';
import type { Reply } from './reply.js';

/** A reply as the journal keeps it, with what was made of it. */
export interface Said<Submission = unknown> {
  reply: Reply;
  reading: Reading<Submission>;
}

/** What the model said, or what it is told. The latter answers its earliest unanswered call, if there is one. */
export type Utterance = Said | string;

/** How much of a bad reply is shown again. One that was cut off may fill the model's whole context. */
const MAX_ECHO = 4000;

/** Servers parse the arguments of earlier calls, and refuse a request in which they are broken. */
function echoed(words: string): string {
  try {
    const json: unknown = JSON.parse(words);
    return typeof json === 'object' && json !== null && !Array.isArray(json) ? words : '{}';
  } catch {
    return '{}';
  }
}

/** Every call gets an id of ours and exactly one answer, as servers demand. */
export function messagesOf(opening: Message[], utterances: Utterance[]): Message[] {
  const messages = opening.map((message) => ({ ...message }));
  const unanswered: string[] = [];
  let made = 0;

  function tell(content: string): void {
    const id = unanswered.shift();
    const last = messages.at(-1);
    if (id) messages.push({ role: 'tool', tool_call_id: id, content });
    // Some chat templates refuse a user's turn that does not follow the assistant's.
    else if (last && last.role !== 'assistant' && typeof last.content === 'string')
      last.content += `\n\n${content}`;
    else messages.push({ role: 'user', content });
  }

  function echo({ reply, reading }: Said): void {
    const calls = reply.calls.map(({ name, arguments: words }) => ({
      id: `call${String(++made).padStart(5, '0')}`,
      type: 'function' as const,
      function: { name: name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed', arguments: echoed(words) },
    }));
    messages.push({
      role: 'assistant',
      content: reply.content.slice(0, MAX_ECHO) || (calls.length > 0 ? '' : '（无内容）'),
      ...(calls.length > 0 && { tool_calls: calls }),
      // DeepSeek wants its reasoning back on tool turns.
      ...(calls.length > 0 && reply.reasoning && { reasoning_content: reply.reasoning }),
    });
    unanswered.push(...calls.map(({ id }) => id));
    if (reading.kind !== 'bad') return;
    for (let owed = Math.max(calls.length, 1); owed > 0; owed--) tell(reading.correction);
  }

  for (const utterance of utterances) {
    if (typeof utterance === 'string') tell(utterance);
    else echo(utterance);
  }
  return messages;
}
