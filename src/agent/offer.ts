import type { ChatCompletionTool } from 'openai/resources/chat/completions';
import { z } from 'zod';
import type { BadCall } from '../domain/loop.js';
import type { ToolName } from '../domain/tools.js';
import type { RawCall, Reply } from './reply.js';

/** One zod schema gives the model its definition of a tool, and checks the call that comes back. */
export interface ToolSpec<Arguments = unknown> {
  name: string;
  description: string;
  parameters: z.ZodType<Arguments>;
}

/** What the model may do in one step: submit, or call other tools first. */
export interface Offer<Submission> {
  submit: ToolSpec<Submission>;
  tools: (ToolSpec & { name: ToolName })[];
}

export interface ToolCall {
  tool: ToolName;
  arguments: unknown;
}

export type Reading<Submission> =
  | { kind: 'submitted'; value: Submission }
  | { kind: 'tools'; calls: ToolCall[] }
  | { kind: 'bad'; fault: BadCall; correction: string }
  | { kind: 'filtered' };

const MAX_CALLS_A_ROUND = 8;

const definitions = new WeakMap<ToolSpec, ChatCompletionTool>();

/** A null is accepted for what is optional, but not offered: each `anyOf` costs tokens and invites one. */
function withoutNull({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  const [value, other, ...more] = jsonSchema.anyOf ?? [];
  if (other?.type !== 'null' || more.length > 0) return;
  delete jsonSchema.anyOf;
  Object.assign(jsonSchema, { ...value, ...jsonSchema });
}

function definitionOf(spec: ToolSpec): ChatCompletionTool {
  const known = definitions.get(spec);
  if (known) return known;
  const parameters = {
    ...z.toJSONSchema(spec.parameters, { io: 'input', override: withoutNull }),
    $schema: undefined,
  };
  const { name, description } = spec;
  const definition = { type: 'function' as const, function: { name, description, parameters } };
  definitions.set(spec, definition);
  return definition;
}

export const definitionsOf = ({ submit, tools }: Offer<unknown>) => [...tools, submit].map(definitionOf);

const bad = (fault: BadCall, correction: string) => ({ kind: 'bad' as const, fault, correction });
type Bad = ReturnType<typeof bad>;

function argumentsOf<T>(call: RawCall, { name, parameters }: ToolSpec<T>): { kind: 'good'; value: T } | Bad {
  let json: unknown;
  try {
    json = JSON.parse(call.arguments.trim() || '{}');
  } catch {
    return bad('broken_json', `${name} 的参数不是合法的 JSON。请重新调用，字符串中的引号和换行要转义。`);
  }
  const parsed = parameters.safeParse(json);
  if (parsed.success) return { kind: 'good', value: parsed.data };
  const faults = parsed.error.issues.slice(0, 5).map(({ path, message }) => `${path.join('.')}: ${message}`);
  return bad('invalid_arguments', `${name} 的参数不符合 schema，请改正后重新调用。\n${faults.join('\n')}`);
}

/** Decides what a reply amounts to. A bad one comes with what to tell the model. */
export function readReply<Submission>(
  reply: Reply,
  { submit, tools }: Offer<Submission>,
): Reading<Submission> {
  const { calls, finish } = reply;
  const [first] = calls;
  if (finish === 'filtered') return { kind: 'filtered' };
  if (finish === 'length')
    return bad('cut_off', `回复过长，已被截断。请写得简短些，直接调用 ${submit.name}。`);
  if (finish === 'unparsed')
    return bad('broken_json', `工具调用的格式有误，无法解析。请重新调用 ${submit.name}，不要附带其他文字。`);
  if (!first) return bad('prose', `你没有调用工具，文字回复无效。请调用 ${submit.name} 提交结果。`);

  const same = (call: RawCall) => call.name === first.name && call.arguments === first.arguments;
  if (first.name === submit.name && calls.every(same)) {
    const read = argumentsOf(first, submit);
    return read.kind === 'bad' ? read : { kind: 'submitted', value: read.value };
  }
  if (calls.some(({ name }) => name === submit.name))
    return bad('mixed_calls', `${submit.name} 须单独调用且只调用一次，请把全部内容放在这一次调用里。`);
  if (calls.length > MAX_CALLS_A_ROUND)
    return bad('mixed_calls', `一次最多调用 ${MAX_CALLS_A_ROUND} 个工具。`);

  const made: ToolCall[] = [];
  for (const call of calls) {
    const spec = tools.find(({ name }) => name === call.name);
    const names = [...tools, submit].map(({ name }) => name).join('、');
    if (!spec)
      return bad('unknown_tool', `没有名为 ${call.name.slice(0, 60)} 的工具。可用的工具：${names}。`);
    const read = argumentsOf(call, spec);
    if (read.kind === 'bad') return read;
    made.push({ tool: spec.name, arguments: read.value });
  }
  return { kind: 'tools', calls: made };
}
