import { z } from 'zod';
import type { Source } from '../domain/grounding.js';
import type { PassageKind } from '../domain/passage.js';
import type { RunKind } from '../domain/run.js';
import {
  isPersonalTool,
  isThinkingTool,
  type PersonalTool,
  type SEARCH_TOOLS,
  type ThinkingTool,
  ToolName,
} from '../domain/tools.js';
import type { ToolSpec } from './offer.js';

export const Query = z.object({ query: z.string().trim().min(1) });

interface SearchTool {
  description: string;
  source: Source;
  kinds: PassageKind[];
}

export const SEARCHES: Record<(typeof SEARCH_TOOLS)[number], SearchTool> = {
  search_rules: { description: '按说法或问题检索审查规则', source: 'rules', kinds: ['rule'] },
  search_terms: { description: '查保险和消保术语的含义', source: 'terms', kinds: ['term'] },
  search_documents: {
    description: '检索法规条文和本机构的制度文件',
    source: 'documents',
    kinds: ['article', 'document'],
  },
  search_cases: {
    description: '查类似表述的案例和本机构以往的裁定，仅供参考',
    source: 'cases',
    kinds: ['case'],
  },
};

/** They take no argument, and any that a model adds is dropped: whose data is read is the server's to say. */
const PERSONAL: Record<PersonalTool, string> = {
  my_reviews: '列出提问人本人最近提交的审查及其结论',
  my_records: '读取提问人本人的记录，如假期余额、培训学时。查不到别人的',
};

/** Each thinking tool is one prompt. They help a model that does not reason by itself, and ground nothing. */
export const THOUGHTS: Record<ThinkingTool, { description: string; prompt: string }> = {
  recall: { description: '回想相关的业务常识', prompt: '列出与问题有关的金融业务常识，只写有把握的。' },
  recognize: {
    description: '识别材料中的产品、受众和营销手法',
    prompt: '指出材料中的产品类型、目标受众和所用的营销手法，各附原文。',
  },
  interpret: {
    description: '以普通消费者的眼光理解一句话',
    prompt: '说明没有金融知识的消费者会怎样理解这句话，会因此产生什么期待。',
  },
  exemplify: {
    description: '举出合规与违规的对照例子',
    prompt: '就这个问题各举一个合规和违规的说法，并点明两者的差别。',
  },
  decompose: { description: '把复杂问题拆成小问题', prompt: '把问题拆成不超过五个可以逐一核查的小问题。' },
  check: {
    description: '核对一个判断是否有材料支持',
    prompt: '对照材料，说明这个判断哪些有原文支持，哪些没有。',
  },
  critique: {
    description: '从反面质疑一个判断',
    prompt: '站在文案作者的立场，给出反对这个判断的最有力的理由。',
  },
  direct_answer: { description: '直接回答无需检索的小问题', prompt: '直接回答问题；不知道就说不知道。' },
};

function specOf(name: ToolName) {
  if (isPersonalTool(name)) return { name, description: PERSONAL[name], parameters: z.object({}) };
  const { description } = isThinkingTool(name) ? THOUGHTS[name] : SEARCHES[name];
  return { name, description, parameters: Query };
}

const SPECS: (ToolSpec & { name: ToolName })[] = ToolName.options.map(specOf);

/** A review is read by others than its submitter, so it is never offered her personal data. */
export const toolSpecs = (names: ToolName[], kind: RunKind = 'review') =>
  SPECS.filter(({ name }) => names.includes(name) && (kind === 'answer' || !isPersonalTool(name)));
