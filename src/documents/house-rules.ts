import { stringify } from 'csv-stringify/sync';
import { CATEGORY_NAMES, type Severity, SEVERITY_NAMES } from '../domain/category.js';
import { InputError } from '../domain/errors.js';
import { type HouseRule, HouseRuleDraft, type HouseRules, MOST_HOUSE_RULES } from '../domain/house-rules.js';
import type { Library } from '../domain/rule.js';
import { CHANNEL_NAMES, channelNamed, PRODUCT_NAMES, productNamed } from '../domain/scope.js';
import { acceptHouseRules, type Namer, refuse } from '../knowledge/library-house.js';
import { FOR_EXCEL } from './lists/for-excel.js';
import { headingKey } from './lists/headings.js';
import { readTable, type Table } from './read.js';
import { naming, tooLarge, type Upload } from './upload.js';

type Field = keyof HouseRuleDraft;

interface Column {
  /** The first is the one that we write. */
  headings: string[];
  read?: (cell: string) => unknown;
  write?: (rule: HouseRule) => string | undefined;
}

class BadCell extends Error {}

const lines = (cell: string) => cell.split(/\s*[\r\n]\s*/).filter(Boolean);
/** A space parts Chinese words but not English ones, and a comma does not part 3,000. */
const listed = (cell: string) =>
  cell
    .split(/\s*(?:[\r\n，、；;|。]|,(?!\d{3})|(?<=\p{Script=Han})\s(?=\s*\p{Script=Han}))\s*/u)
    .filter(Boolean);
const wordsOrPatterns = (cell: string) => (/[$~|()&?!]/.test(cell) ? lines(cell) : listed(cell));

function oneOf<Value>(names: [Value, string][]): (cell: string) => Value {
  return (cell) => {
    const key = headingKey(cell);
    const found = names.find(([, words]) => words.split(' ').some((word) => headingKey(word) === key));
    if (found) return found[0];
    throw new BadCell(`"${cell}" is not one of ${names.map(([, words]) => words.split(' ')[0]).join(', ')}`);
  };
}

function scopes(named: (typed: string) => string | undefined, names: Record<string, string>) {
  return (cell: string) => {
    if (/^(全部|所有|不限|通用|all$|any$)/i.test(cell)) return undefined;
    return listed(cell.replaceAll('/', '、')).map((typed) => {
      const id = named(typed);
      if (id) return id;
      throw new BadCell(`"${typed}" is not one of ${Object.values(names).join(', ')}`);
    });
  };
}

const severityIn = oneOf<Severity>([
  ['high', '高 high 高风险 严重 禁止 禁用'],
  ['medium', '中 medium 中风险 中等 一般 慎用'],
  ['low', '建议 low 低 低风险 轻微 提示'],
]);

const COLUMNS: Record<Field, Column> = {
  id: { headings: ['规则编号', '编号', 'id', 'rule id', 'rule'] },
  words: {
    headings: [
      '禁用词',
      '禁用语',
      '违禁词',
      '敏感词',
      '禁用词语',
      '禁用表述',
      '关键词',
      '词语',
      'words',
      'word',
      'banned words',
      'banned word',
    ],
    read: listed,
    write: ({ words }) => words.join('、'),
  },
  severity: {
    headings: ['严重程度', '风险等级', '等级', '级别', 'severity'],
    read: severityIn,
    write: ({ severity }) => SEVERITY_NAMES[severity],
  },
  title: { headings: ['名称', '规则名称', '标题', 'title'] },
  explanation: { headings: ['说明', '原因', '禁用原因', '理由', 'explanation', 'reason'] },
  suggestion: { headings: ['修改建议', '建议', '替换词', '建议表述', 'suggestion'] },
  basis: { headings: ['依据', '制度依据', '出处', 'basis'] },
  category: {
    headings: ['类别', '违规类别', 'category'],
    // A firm's list may sort its words under names of its own, which is no reason to refuse it.
    read: (cell) => Object.entries(CATEGORY_NAMES).find((names) => names.includes(cell.toLowerCase()))?.[0],
    write: ({ category }) => CATEGORY_NAMES[category],
  },
  products: {
    headings: ['适用产品', '产品', '产品类型', 'products', 'product'],
    read: scopes(productNamed, PRODUCT_NAMES),
    write: ({ products }) => products?.map((id) => PRODUCT_NAMES[id]).join('、'),
  },
  channels: {
    headings: ['适用渠道', '渠道', 'channels', 'channel'],
    read: scopes(channelNamed, CHANNEL_NAMES),
    write: ({ channels }) => channels?.map((id) => CHANNEL_NAMES[id]).join('、'),
  },
  unless: { headings: ['例外', '例外词', 'unless'], read: wordsOrPatterns },
  patterns: { headings: ['句式', 'patterns', 'pattern'], read: lines },
  notice: { headings: ['必须包含', '必备提示', 'notice'], read: lines },
  when: { headings: ['前提', 'when'], read: wordsOrPatterns },
  anyContext: {
    headings: ['不论语境', 'any context'],
    read: oneOf([
      [true, '是 yes y true 1 √'],
      [false, '否 no n false 0 ×'],
    ]),
    write: ({ anyContext }) => (anyContext ? '是' : ''),
  },
};
const FIELDS = Object.keys(COLUMNS) as Field[];

function positionsIn({ columns }: Table): Map<Field, number> {
  const keys = columns.map(headingKey);
  return new Map(
    FIELDS.flatMap((field) => {
      const at = COLUMNS[field].headings.map((name) => keys.indexOf(headingKey(name))).find((i) => i >= 0);
      return at === undefined ? [] : [[field, at]];
    }),
  );
}

function rulesIn(table: Table, ours: Library) {
  if (table.rows.length > MOST_HOUSE_RULES)
    throw tooLarge(MOST_HOUSE_RULES, 'rows', 'Put several words in a row.');
  const positions = positionsIn(table);
  const place = (row: number | undefined, field: Field) =>
    `row ${row ?? ''}, ${table.columns[positions.get(field) ?? -1] ?? COLUMNS[field].headings[0] ?? ''}`;
  const faults: string[] = [];
  const rules: { rule: HouseRuleDraft; row: number }[] = [];
  const changes = new Map<string, { severity: Severity; row: number }>();

  for (const { number: row, cells } of table.rows) {
    const written: Partial<Record<Field, unknown>> = {};
    for (const [field, at] of positions)
      try {
        // The apostrophe is the one that keeps a spreadsheet from reading a formula.
        const cell = cells[at]?.trim().replace(/^'(?=[=+@-])/, '') ?? '';
        const value = /^[-—/]*$/.test(cell) ? undefined : (COLUMNS[field].read ?? String)(cell);
        if (value !== undefined) written[field] = value;
      } catch (error) {
        if (!(error instanceof BadCell)) throw error;
        faults.push(`${place(row, field)}: ${error.message}`);
      }
    const { id, severity, words, patterns, notice, explanation } = written;
    if (Object.keys(written).every((field) => field === 'id')) continue;
    const seeksNothing = !(words ?? patterns ?? notice);
    const name = typeof id === 'string' ? id.toLowerCase() : null;
    if (seeksNothing && severity && name && (!explanation || ours.rules.some((rule) => rule.id === name))) {
      changes.set(name, { severity: severity as Severity, row });
      continue;
    }
    const { data: rule, error } = HouseRuleDraft.safeParse(written);
    if (rule) rules.push({ rule, row });
    else
      faults.push(...error.issues.map(({ path, message }) => `${place(row, path[0] as Field)}: ${message}`));
  }
  if (faults.length > 0) refuse(faults);
  if (rules.length + changes.size === 0)
    throw new InputError('invalid', 'it has no rules under its headings.');

  const nameOf: Namer = (path) =>
    path[0] === 'rules' ? place(rules[path[1]]?.row, path[2]) : place(changes.get(path[1])?.row, 'id');
  const severities = Object.fromEntries([...changes].map(([id, { severity }]) => [id, severity]));
  return acceptHouseRules({ rules: rules.map(({ rule }) => rule), severities }, ours, nameOf);
}

/** A rule to a row. A row with only the id of one of our rules and a severity changes that rule's severity. */
export async function readHouseRules(upload: Upload, ours: Library, sheet?: string) {
  const keyHeadings = [COLUMNS.words, COLUMNS.patterns, COLUMNS.notice].flatMap(({ headings }) => headings);
  const table = await readTable(upload, {
    keyHeadings: [...keyHeadings, '规则编号', 'rule id'],
    ...(sheet !== undefined && { sheet }),
  });
  return naming(upload.name, () => Promise.resolve(rulesIn(table, ours)));
}

/** The sheet that `readHouseRules` would read back. */
export function houseRulesCsv({ rules, severities }: HouseRules, ours: Library): string {
  const cellOf = (rule: HouseRule, field: Field) =>
    COLUMNS[field].write ? COLUMNS[field].write(rule) : [rule[field] ?? []].flat().join('\n');
  const changes = Object.entries(severities).map(([id, severity]): Partial<Record<Field, string>> => ({
    id,
    severity: SEVERITY_NAMES[severity],
    title: ours.rules.find((rule) => rule.id === id)?.title ?? '',
  }));
  const rows = [
    FIELDS.map((field) => COLUMNS[field].headings[0]),
    ...rules.map((rule) => FIELDS.map((field) => cellOf(rule, field))),
    ...changes.map((change) => FIELDS.map((field) => change[field])),
  ];
  return stringify(rows, FOR_EXCEL);
}
