import { z } from 'zod';

export interface RawCall {
  name: string;
  arguments: string;
}

export interface Reply {
  content: string;
  reasoning: string;
  calls: RawCall[];
  finish: 'stop' | 'length' | 'filtered' | 'unparsed';
  promptTokens: number;
  completionTokens: number;
}

/** A model that repeats itself is stopped here, whatever the server allows. */
const MAX_REPLY_LENGTH = 100_000;

const Fragment = z.object({
  index: z.number().nullish(),
  id: z.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: z.unknown().optional() }).nullish(),
});

const Delta = z.object({
  content: z.string().nullish(),
  // DashScope, DeepSeek and llama.cpp use the first name; vLLM and Ollama, the second.
  reasoning_content: z.string().nullish(),
  reasoning: z.string().nullish(),
  tool_calls: z.array(Fragment).nullish(),
});

const Chunk = z.object({
  choices: z.array(z.object({ delta: Delta.nullish(), finish_reason: z.string().nullish() })).nullish(),
  usage: z.object({ prompt_tokens: z.int().nullish(), completion_tokens: z.int().nullish() }).nullish(),
});

/** DeepSeek ends a reply early with `insufficient_system_resource`, and vLLM with `abort`. */
const UNFINISHED = ['insufficient_system_resource', 'abort', 'error'];

/** With no reasoning parser, thinking stays in the content, sometimes with only its closing tag. */
function splitThinking(content: string): { thought: string; said: string } {
  const end = content.lastIndexOf('</think>');
  const open = content.trimStart().startsWith('<think>');
  const thought = end >= 0 ? content.slice(0, end) : open ? content : '';
  const said = end >= 0 ? content.slice(end + '</think>'.length) : open ? '' : content;
  return { thought: thought.replace('<think>', '').trim(), said: said.trim() };
}

/** Puts a streamed reply together, from each server's own way of breaking it up. */
export function assembleReply() {
  const calls: (RawCall & { index: number | null; id: string })[] = [];
  const usage = { promptTokens: 0, completionTokens: 0 };
  let [content, reasoning, finish, length] = ['', '', '', 0];

  /** Later fragments may have an empty id; old servers give no index, or 0 for every call. */
  function addCall({ index = null, id, function: part }: z.infer<typeof Fragment>): void {
    let call = calls.findLast((each) => index === null || each.index === index);
    const another = id ? call?.id && call.id !== id : index === null && part?.name && call?.arguments;
    if (!call || another) calls.push((call = { index, id: id ?? '', name: '', arguments: '' }));
    const words = part?.arguments ?? '';
    const text = typeof words === 'string' ? words : JSON.stringify(words);
    call.name ||= part?.name ?? '';
    call.arguments += text;
    length += text.length;
  }

  function replyWith(ending: Reply['finish']): Reply {
    const { thought, said } = splitThinking(content);
    const made = calls.map(({ name, arguments: words }) => ({ name, arguments: words }));
    return { content: said, reasoning: reasoning || thought, calls: made, finish: ending, ...usage };
  }

  const isRunaway = () => length > MAX_REPLY_LENGTH;

  return {
    isRunaway,

    /** Returns the words that the chunk adds outside tool calls, all of which are thinking aloud. */
    add(raw: unknown): string {
      const chunk = Chunk.parse(raw);
      const { delta, finish_reason: ending } = chunk.choices?.[0] ?? {};
      const [thought, said] = [delta?.reasoning_content ?? delta?.reasoning ?? '', delta?.content ?? ''];
      reasoning += thought;
      content += said;
      length += thought.length + said.length;
      delta?.tool_calls?.forEach(addCall);
      if (ending) finish = ending;
      usage.promptTokens = chunk.usage?.prompt_tokens ?? usage.promptTokens;
      usage.completionTokens = chunk.usage?.completion_tokens ?? usage.completionTokens;
      return thought + said;
    },

    endedAs: replyWith,

    /** Null until the server has said why it stopped, since a cut stream ends with no error. */
    finished(): Reply | null {
      if (isRunaway() || finish === 'length') return replyWith('length');
      if (!finish || UNFINISHED.includes(finish)) return null;
      return replyWith(['content_filter', 'sensitive'].includes(finish) ? 'filtered' : 'stop');
    },
  };
}
