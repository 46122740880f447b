import { z } from 'zod';

export const SEARCH_TOOLS = ['search_rules', 'search_terms', 'search_documents', 'search_cases'] as const;

/** They read the asker's own data, and are offered for questions alone. */
export const PERSONAL_TOOLS = ['my_reviews', 'my_records'] as const;
export type PersonalTool = (typeof PERSONAL_TOOLS)[number];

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

export const ToolName = z.enum([...SEARCH_TOOLS, ...PERSONAL_TOOLS, ...THINKING_TOOLS]);
export type ToolName = z.infer<typeof ToolName>;

export const isPersonalTool = (name: string): name is PersonalTool =>
  PERSONAL_TOOLS.some((tool) => tool === name);

export const isThinkingTool = (name: string): name is ThinkingTool =>
  THINKING_TOOLS.some((tool) => tool === name);
