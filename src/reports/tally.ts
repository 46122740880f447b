import { CATEGORY_NAMES, SEVERITY_NAMES } from '../domain/category.js';
import { DECISION_NAMES } from '../domain/decision.js';
import { conclusionOf, type Review } from '../domain/review.js';
import { authoritiesOf, standingOf, type Entry } from './entries.js';
import type { Value } from './ledger-rows.js';
import { ADVICE_ONLY, DEPTH_NAMES, MEANING_UNCHECKED, PROMINENCE_UNCHECKED } from './wording.js';

const GROUPS = [
  '系统结论',
  '审核结论',
  '问题的风险',
  '问题的类别',
  '法规基准日',
  '审查深度',
  '规则库版本',
  '提示词版本',
  '模型',
] as const;
type Group = (typeof GROUPS)[number];

/** The counts behind a ledger's summary, kept as its rows go by. */
export class Tally {
  #items = 0;
  readonly #counts = new Map(GROUPS.map((group) => [group, new Map<string, number>()]));
  readonly #caveats = new Set([ADVICE_ONLY]);
  readonly #authorities = new Map<string, string>();

  #count(group: Group, name: string | null): void {
    const counts = this.#counts.get(group);
    if (name) counts?.set(name, (counts.get(name) ?? 0) + 1);
  }

  add(review: Review, entries: Entry[]): void {
    this.#items++;
    this.#count('系统结论', conclusionOf(review));
    this.#count('审核结论', review.decision ? DECISION_NAMES[review.decision.verdict] : '未签署');
    this.#count('法规基准日', review.asOf);
    this.#count('审查深度', DEPTH_NAMES[review.depth]);
    this.#count('规则库版本', review.versions.rules);
    this.#count('提示词版本', review.versions.prompts);
    this.#count('模型', review.versions.model);
    for (const { severity, category } of standingOf(entries)) {
      this.#count('问题的风险', SEVERITY_NAMES[severity]);
      this.#count('问题的类别', CATEGORY_NAMES[category]);
    }
    for (const [label, words] of authoritiesOf(entries)) this.#authorities.set(label, words);
    if (review.verdict === null) this.caveat('没有结论的材料不得视为通过。');
    else if (!review.meaningChecked) this.caveat(MEANING_UNCHECKED);
    if (review.file) this.caveat(PROMINENCE_UNCHECKED);
  }

  caveat(words: string): void {
    this.#caveats.add(words);
  }

  /** Rows of a group's name (given once), a description and a count. */
  rows(): Value[][] {
    const grouped = (group: string, rows: Value[][]) =>
      rows.map((row, index) => [index === 0 ? group : '', ...row]);
    return [
      ['送审材料', '合计', this.#items],
      ...[...this.#counts].flatMap(([group, counts]) =>
        grouped(
          group,
          [...counts].sort((a, b) => b[1] - a[1]),
        ),
      ),
      ...grouped(
        '说明',
        [...this.#caveats].map((caveat) => [caveat, '']),
      ),
      ...grouped(
        '所引条文',
        [...this.#authorities].map(([label, words]) => [`${label}：${words}`, '']),
      ),
    ];
  }
}
