import { z } from 'zod';
import { Category, Severity } from './category.js';

export const Citation = z.object({
  regulation: z.string(),
  title: z.string(),
  article: z.int(),
  item: z.int().nullable(),
  summary: z.string().describe('Our own summary of the article, shown marked 非原文.'),
  text: z.string().nullable().describe('The official words, once the regulation has been imported.'),
  condition: z
    .string()
    .nullable()
    .describe('Set when it applies only if, say, the copy is published online.'),
});
export type Citation = z.infer<typeof Citation>;

export const House = z
  .object({
    sets: z
      .enum(['rule', 'severity'])
      .describe("Whether the whole rule is the firm's, or only its severity."),
    basis: z.string().nullable().describe("The firm's own document that the rule rests on."),
  })
  .meta({ id: 'House', description: 'Marks what the firm has laid down itself, which is not law.' });
export type House = z.infer<typeof House>;

export const Location = z.object({
  label: z.string().describe('The place in words, such as 第2页 or 幻灯片2备注.'),
  part: z.string().optional().describe('Such as header, footer, table, textbox, footnote or notes.'),
  page: z.int().optional(),
  slide: z.int().optional(),
  paragraph: z.int().optional(),
  cell: z.string().optional(),
});
export type Location = z.infer<typeof Location>;

export const Finding = z
  .object({
    id: z.string(),
    ruleId: z.string(),
    title: z.string(),
    category: Category,
    severity: Severity,
    quote: z
      .string()
      .nullable()
      .describe('Equals text.slice(start, end). All three are null for an omission.'),
    start: z.int().nullable(),
    end: z.int().nullable(),
    location: Location.nullable(),
    explanation: z.string(),
    suggestion: z.string(),
    disputed: z.string().nullable().describe('Why the model doubts this finding. A person must then decide.'),
    source: z.enum(['rule', 'model']),
    citations: z.array(Citation),
    house: House.nullable(),
  })
  .meta({ id: 'Finding' });
export type Finding = z.infer<typeof Finding>;

export interface Span {
  start: number;
  end: number;
}

/** The same rule on the same span always has the same id, so retries and replays agree. */
export const findingId = (ruleId: string, span: Span | null) =>
  span ? `${ruleId}@${span.start}-${span.end}` : ruleId;

/** Such as 《金融产品网络营销管理办法》第10条第4项（如通过互联网发布）. */
export function citationLabel(citation: Pick<Citation, 'title' | 'article' | 'item' | 'condition'>): string {
  const item = citation.item === null ? '' : `第${citation.item}项`;
  const condition = citation.condition === null ? '' : `（${citation.condition}）`;
  return `《${citation.title}》第${citation.article}条${item}${condition}`;
}

function houseLabel({ sets, basis }: House): string {
  if (sets === 'severity') return '严重程度由本机构设定';
  return `本机构规定（非法律法规）${basis === null ? '' : `：${basis}`}`;
}

/** What a finding rests on, in words: the firm's own say, if any, and then the articles. */
export const groundsOf = ({ house, citations }: Pick<Finding, 'house' | 'citations'>) => [
  ...(house ? [houseLabel(house)] : []),
  ...citations.map(citationLabel),
];

/** The official words where we have them, else our summary marked as such. */
export const citationWords = (citation: Citation) => citation.text ?? `${citation.summary}（非原文）`;
