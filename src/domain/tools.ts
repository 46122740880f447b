import { z } from 'zod';

export const SEARCH_TOOLS = ['search_rules', 'search_terms', 'search_documents'] as const;

export const THINKING_TOOLS = [
  'recall',
  'recognize',
  'interpret',
  'exemplify',
  'decompose',
  'check',
  'critique',
  'direct_answer',
] as const;
export type ThinkingTool = (typeof THINKING_TOOLS)[number];

export const ToolName = z.enum([...SEARCH_TOOLS, ...THINKING_TOOLS]);
export type ToolName = z.infer<typeof ToolName>;

export const isThinkingTool = (name: string): name is ThinkingTool =>
  THINKING_TOOLS.some((tool) => tool === name);
