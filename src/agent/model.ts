import OpenAI from 'openai';
import type { ChatCompletionMessageParam, ChatCompletionTool } from 'openai/resources/chat/completions';
import { Agent, fetch, type RequestInit } from 'undici';
import { Outage } from '../domain/errors.js';
import { failureOf, isContentFilter, isUnparsedCall } from './model-errors.js';
import { assembleReply, type Reply } from './reply.js';

export type Message = ChatCompletionMessageParam & { reasoning_content?: string };

export interface ModelSettings {
  url: string;
  key?: string | undefined;
  /** How long the server may stay silent, before or within a reply. */
  timeoutSeconds: number;
  /** Thinking modes refuse a forced choice, so `required` is for servers known to take it. */
  toolChoice: 'auto' | 'required';
  /** Merged into every request, such as `chat_template_kwargs` or `enable_thinking`. */
  extraBody: Record<string, unknown>;
  /** How the settings begin, for messages that name the one to check. */
  prefix: 'CPIR_MODEL' | 'CPIR_VISION';
}

export interface Prompt {
  messages: Message[];
  tools: ChatCompletionTool[];
}

export interface Completion extends Prompt {
  model: string;
  signal?: AbortSignal;
  onThinking?: (fragment: string) => Promise<void>;
}

export interface Model {
  /** Throws an `Outage` if trying again may help, and a `Fault` if it cannot. */
  complete(completion: Completion): Promise<Reply>;
}

export function createModel(settings: ModelSettings): Model {
  const headers = {
    'content-type': 'application/json',
    ...(settings.key && { authorization: `Bearer ${settings.key}` }),
  };
  // Node's own fetch gives up after five silent minutes, and a model on a CPU may read a prompt for longer.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  const client = new OpenAI({
    baseURL: settings.url,
    apiKey: 'set in the headers',
    // Temporal retries, and our own timer also covers a slow body.
    maxRetries: 0,
    timeout: 3_600_000,
    // The package would log prompts and add headers as OPENAI_* says, and follow a redirect to any host.
    logLevel: 'off',
    fetch: (url, init) =>
      // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- the package takes any fetch
      fetch(url, { ...(init as RequestInit), headers, dispatcher, redirect: 'manual' }),
  });

  async function complete({ model, messages, tools, signal, onThinking }: Completion): Promise<Reply> {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(), settings.timeoutSeconds * 1000);
    const reply = assembleReply();
    try {
      const stream = await client.chat.completions.create(
        {
          ...settings.extraBody,
          ...(tools.length > 0 && { tools, tool_choice: settings.toolChoice }),
          model,
          messages,
          stream: true,
          stream_options: { include_usage: true },
        },
        { signal: AbortSignal.any(signal ? [signal, silence.signal] : [silence.signal]) },
      );
      for await (const chunk of stream) {
        timer.refresh();
        const thinking = reply.add(chunk);
        if (thinking) await onThinking?.(thinking);
        if (reply.isRunaway()) break;
      }
    } catch (error) {
      if (isContentFilter(error)) return reply.endedAs('filtered');
      if (tools.length > 0 && isUnparsedCall(error)) return reply.endedAs('unparsed');
      if (!silence.signal.aborted && !signal?.aborted && !reply.finished()) throw failureOf(error, settings);
    } finally {
      clearTimeout(timer);
    }
    const finished = reply.finished();
    if (finished) return finished;
    signal?.throwIfAborted();
    throw new Outage(
      'model_unavailable',
      silence.signal.aborted
        ? `The model server was silent for ${settings.timeoutSeconds} s (CPIR_MODEL_TIMEOUT_SECONDS).`
        : `The reply from ${settings.prefix}_URL was cut off before its end.`,
    );
  }

  return { complete };
}
