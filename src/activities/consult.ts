import { Context } from '@temporalio/activity';
import { messagesOf, type Said } from '../agent/conversation.js';
import type { Message, Model, Prompt } from '../agent/model.js';
import { definitionsOf, type Offer, readReply } from '../agent/offer.js';
import type { Reply } from '../agent/reply.js';
import { Fault } from '../domain/errors.js';
import type { StepName } from '../domain/event.js';
import type { Asking, Line, Turn } from '../domain/loop.js';
import { digest } from '../knowledge/digest.js';
import type { Work } from './context.js';
import { once, utterancesOf } from './journal.js';
import { record, thinkingAloud, unchecked } from './trace.js';

export interface Call<Content> extends Prompt {
  /** Another model than the run's own. Its words are not streamed. */
  other?: { model: Model | null; name: string };
  /** Makes the journal entry from the reply. */
  keep: (reply: Reply) => Content;
  isBad?: (content: Content) => boolean;
}

/** One model call, paid for once. `tokens` is estimated where the server counts none, so that bounds hold. */
export async function callModel<Content extends { reply: Reply }>(work: Work, call: Call<Content>) {
  const { messages, tools, other, keep, isBad } = call;
  const { id: entry, content } = await once(work, { messages, tools }, async () => {
    const { model, name } = other ?? { model: work.model, name: work.run.request.model };
    if (!model || !name)
      throw new Fault('model_not_configured', "This worker has no model. Give it the API's model settings.");
    const thinking = thinkingAloud(work);
    const signal = Context.current().cancellationSignal;
    // A store that is down must not cost us a reply that is already on its way.
    const onThinking = (words: string) =>
      other ? Promise.resolve() : thinking.hear(words).catch(() => undefined);
    const reply = await model.complete({ model: name, messages, tools, signal, onThinking });
    await thinking.finish().catch(() => undefined);
    const kept = keep(reply);
    const { promptTokens, completionTokens } = reply;
    const bad = isBad?.(kept) ?? false;
    return {
      // The prompt is kept for the export of traces. A picture is in the store already.
      content: { ...kept, ...(!other && { prompt: { messages, tools } }) },
      receipt: { model: name, paidBy: work.run.id, promptTokens, completionTokens, bad },
    };
  });
  const counted = content.reply.promptTokens + content.reply.completionTokens;
  return {
    entry,
    content,
    tokens: counted || Math.ceil(JSON.stringify([messages, content.reply]).length / 2),
  };
}

export interface Consultation<Value, Submission> {
  step: StepName;
  opening: Message[];
  transcript?: Line[];
  offer: Offer<Value>;
  /** Reduces a valid submission to what a history may hold, and to its line in the trace. */
  accept: (value: Value, entry: string) => { submission: Submission; summary: string; details?: string[] };
}

/** Asks the model for a tool call. Whatever comes back is journalled, traced and reported to the workflow. */
export async function consult<Value, Submission>(
  work: Work,
  asking: Asking,
  { step, opening, transcript = [], offer, accept }: Consultation<Value, Submission>,
): Promise<Turn<Submission>> {
  const lines = [...transcript, ...asking.corrections.map((reply) => ({ reply }))];
  const { entry, content, tokens } = await callModel<Said<Value>>(work, {
    messages: messagesOf(opening, await utterancesOf(work, lines)),
    tools: definitionsOf(offer),
    keep: (reply) => ({ reply, reading: readReply(reply, offer) }),
    isBad: ({ reading }) => reading.kind === 'bad',
  });
  const { reading } = content;

  switch (reading.kind) {
    case 'submitted': {
      const { submission, ...line } = accept(reading.value, entry);
      await record(work, asking, { step, ...line });
      return { entry, tokens, kind: 'submitted', submission };
    }
    case 'tools': {
      const summary = `调用 ${reading.calls.map(({ tool }) => tool).join('、')}`;
      await record(work, asking, { step, summary });
      const calls = reading.calls.map((call) => ({
        tool: call.tool,
        fingerprint: digest(JSON.stringify(call)),
      }));
      return { entry, tokens, kind: 'tools', calls };
    }
    case 'bad': {
      const { fault, correction } = reading;
      const summary = `第 ${asking.corrections.length + 1} 次回复无效（${fault}）`;
      await record(work, asking, { step, summary, fault, details: [unchecked(work, correction)] });
      return { entry, tokens, kind: 'bad', fault };
    }
    case 'filtered':
      await record(work, asking, { step, summary: '被模型服务的内容过滤拦截' });
      return { entry, tokens, kind: 'filtered' };
  }
}
