import type { Said } from '../agent/conversation.js';
import type { ToolCall } from '../agent/offer.js';
import { passageLines, thinkingPrompt, toolReflectionPrompt } from '../agent/prompts.js';
import { SUBMIT_REFLECTION } from '../agent/submissions.js';
import { Query, SEARCHES } from '../agent/tools.js';
import type { Retrieved } from '../domain/grounding.js';
import type { Asking, Calling, ToolResult } from '../domain/loop.js';
import type { Passage } from '../domain/passage.js';
import type { Place } from '../domain/run.js';
import type { Assumed, Scope } from '../domain/scope.js';
import { isPersonalTool, isThinkingTool, type ThinkingTool, type ToolName } from '../domain/tools.js';
import { rulingsLike } from './cases.js';
import { callModel, consult } from './consult.js';
import { type Dependencies, step, type Work } from './context.js';
import { type Found, once } from './journal.js';
import { PERSONAL } from './personal.js';
import { termsFound } from './product.js';
import { record, unchecked } from './trace.js';

const RESULTS_A_SEARCH = 5;
const MAX_QUERY_LENGTH = 500;
const NOTHING = '没有找到相关内容。';

export const textAt = ({ run }: Work, { start, end }: Place) => run.text.slice(start, end);

/** The run's date, with the product and channel if its first step has settled them. */
export function scopeOf({ run }: Work): Scope {
  const assumed = (run.result as { assumed?: Assumed } | null)?.assumed;
  return { product: null, channel: null, ...assumed, asOf: run.request.asOf };
}

async function callsAt({ store }: Work, entry: string): Promise<ToolCall[]> {
  const { reading } = await store.journal.read<Said>(entry);
  return reading.kind === 'tools' ? reading.calls : [];
}

async function callAt(work: Work, { entry, index }: Calling) {
  const call = (await callsAt(work, entry))[index];
  if (!call) throw new Error('The journal entry holds no such call.');
  const query = isPersonalTool(call.tool) ? '' : Query.parse(call.arguments).query;
  return { tool: call.tool, query: query.slice(0, MAX_QUERY_LENGTH) };
}

async function lookUp(work: Work, tool: Exclude<ToolName, ThinkingTool>, query: string): Promise<Passage[]> {
  if (isPersonalTool(tool)) {
    if (work.run.kind !== 'answer') throw new Error('A personal tool was called outside a conversation.');
    return PERSONAL[tool](work);
  }
  const scope = scopeOf(work);
  const wanted = {
    query,
    kinds: SEARCHES[tool].kinds,
    limit: RESULTS_A_SEARCH,
    library: work.library,
    scope,
  };
  const passages = await work.retriever.search(wanted);
  if (tool === 'search_documents') return [...(await termsFound(work, query)), ...passages];
  return tool === 'search_cases' ? [...(await rulingsLike(work, query, scope)), ...passages] : passages;
}

async function search(work: Work, calling: Calling): Promise<ToolResult> {
  const { tool, query } = await callAt(work, calling);
  if (isThinkingTool(tool)) throw new Error('A thinking tool was sent to search.');
  const source = isPersonalTool(tool) ? 'personal' : SEARCHES[tool].source;
  // Runs may share a journal, and what may be seen depends on whose run it is.
  const { id: entry, content } = await once<Found>(work, { tool, query, for: work.run.ownerId }, async () => {
    const passages = await lookUp(work, tool, query);
    return { content: { text: passageLines(passages) || NOTHING, passages } };
  });
  const { passages } = content;
  const summary = `${tool}${query && `“${unchecked(work, query)}”`}：找到 ${passages.length} 条`;
  await record(work, calling, { step: 'tool', summary, details: passages.map(({ title }) => title) });
  const retrieved: Retrieved = { source, ids: passages.map(({ id }) => id) };
  return { entry, tokens: 0, retrieved, empty: passages.length === 0 };
}

async function think(work: Work, calling: Calling): Promise<ToolResult> {
  const { tool, query } = await callAt(work, calling);
  if (!isThinkingTool(tool)) throw new Error('A search was sent to think.');
  const { entry, content, tokens } = await callModel(work, {
    messages: thinkingPrompt(tool, textAt(work, calling), query),
    tools: [],
    keep: (reply) => ({ reply, text: reply.content.slice(0, 2000) || NOTHING, passages: [] }),
  });
  const summary = `${tool}“${unchecked(work, query)}”（未经核实）`;
  await record(work, calling, { step: 'tool', summary, details: [unchecked(work, content.text)] });
  return { entry, tokens, retrieved: null, empty: content.reply.content === '' };
}

async function reflectOnTools(work: Work, asking: Asking & { entry: string; results: string[] }) {
  const calls = await callsAt(work, asking.entry);
  const results = await Promise.all(asking.results.map((entry) => work.store.journal.read<Found>(entry)));
  const round = calls.map((call, index) => ({
    call: `${call.tool} ${JSON.stringify(call.arguments)}`,
    result: results[index]?.text ?? NOTHING,
  }));
  return consult(work, asking, {
    step: 'reflect',
    opening: toolReflectionPrompt(textAt(work, asking), round),
    offer: { submit: SUBMIT_REFLECTION, tools: [] },
    accept: ({ advice }) => ({
      submission: null,
      summary: '复核本轮工具结果',
      details: advice ? [unchecked(work, advice)] : [],
    }),
  });
}

/** The tool steps of the loop, which serve any kind of run. */
export const toolActivities = (dependencies: Dependencies) => ({
  search: step(dependencies, search),
  think: step(dependencies, think),
  reflectOnTools: step(dependencies, reflectOnTools),
});
