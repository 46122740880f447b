import { figureGuard } from '../agent/figures.js';
import { unfenced } from '../agent/prompts.js';
import { referenceGuard } from '../agent/references.js';
import type { Reflection, Submission } from '../agent/submissions.js';
import type { Finding, Span } from '../domain/finding.js';
import type { Judged } from '../domain/ground.js';
import type { Outcome } from '../domain/review.js';
import { citationsFor, findingFor } from '../domain/rule.js';
import type { Place } from '../domain/run.js';
import { overlap } from '../domain/spans.js';
import type { Doubt } from '../domain/verdict.js';
import { type Dependencies, step } from './context.js';
import { type Found, once, submittedAt } from './journal.js';
import type { ReviewWork } from './screen.js';
import { hitsAt, objectedTo } from './section.js';
import { scopeOf, textAt } from './tools.js';
import { record, unchecked } from './trace.js';

/** What the workflow decided about a section. */
export interface Conclusion extends Place {
  /** Why the model did not finish reading it, if it did not. */
  stopped: 'exhausted' | 'filtered' | null;
  judged: Judged[];
  /** Journal entries: each submission in turn, and all that was retrieved. */
  submissions: string[];
  results: string[];
  shownRules: string[];
}

/** A section's share of the result. */
export interface Settlement extends Pick<Outcome, 'findings' | 'withdrawn' | 'doubts'>, Span {
  read: boolean;
  /** Reasons, by the id of the rule hit. */
  disputes: Record<string, string>;
  rewrite: string | null;
}

const MAX_WORDS = 1000;

const STOPS = {
  exhausted: { code: 'loop_exhausted', detail: '模型在调用上限内未能给出结论，语义未审完' },
  filtered: { code: 'content_filtered', detail: '模型服务的内容过滤拦截了请求，语义未审完' },
} as const;

const REASONS = {
  quote_not_in_copy: '文案中没有这句话',
  already_reported: '规则筛查已报告',
  no_such_rule: '规则库中没有对应的规则',
  rule_not_retrieved: '所引规则未在本次审查中检索到',
  excused_in_context: '规则筛查认为这是否定或警示的说法',
  rule_not_applicable: '所引规则不适用于该产品、渠道或日期',
};

/** What the model may say, given what this section retrieved. */
async function guardsFor(work: ReviewWork, { results, shownRules }: Conclusion) {
  const { store, library, run } = work;
  const found = await Promise.all(results.map((entry) => store.journal.read<Found>(entry)));
  const passages = [
    ...new Map(found.flatMap((each) => each.passages).map((each) => [each.id, each])).values(),
  ];
  const shown = library.rules.filter(({ id }) => shownRules.includes(id));
  const citations = shown.flatMap((rule) => citationsFor(rule, library, scopeOf(work)));
  const references = referenceGuard(library.regulations, { citations, passages });
  const words = (text: string | null | undefined) => references.scrub(text?.trim().slice(0, MAX_WORDS) ?? '');
  return {
    documents: passages.filter(({ kind }) => kind === 'article' || kind === 'document'),
    figures: figureGuard(run.text),
    words,
    /** Words that stand beside a citation are used whole or not at all. */
    sound: (text: string | null | undefined) => (text && words(text) === text.trim() ? text.trim() : ''),
    references,
  };
}

type Guards = Awaited<ReturnType<typeof guardsFor>>;
type Proposed = Submission['findings'][number];

function modelFinding(
  work: ReviewWork,
  guards: Guards,
  { ruleId, span }: Judged,
  proposed: Proposed,
): Finding {
  const rule = work.library.rules.find(({ id }) => id === ruleId);
  if (!rule) throw new Error('A grounded finding has no rule.');
  const finding = findingFor(rule, citationsFor(rule, work.library, scopeOf(work)), work.run.text, span);
  const replacement = guards.figures(guards.sound(proposed.replacement));
  return {
    ...finding,
    source: 'model',
    explanation:
      guards.sound(proposed.explanation).replaceAll(`[${rule.id}]`, rule.title) || rule.explanation,
    suggestion: replacement && replacement !== finding.quote ? `可改为：${replacement}` : rule.suggestion,
  };
}

/** A rewrite may repeat a regulation that the copy itself names, but brings in no other, and no new figure. */
function soundRewrite(copy: string, { references, figures }: Guards, rewrite: string | null | undefined) {
  if (!rewrite?.trim() || rewrite.trim() === copy.trim()) return null;
  const added = references
    .unsupported(rewrite)
    .some(({ start, end }) => !copy.includes(rewrite.slice(start, end)));
  return figures(added ? references.scrub(rewrite) : rewrite).trim();
}

/** Puts the model's words to the workflow's decisions. */
async function settle(work: ReviewWork, conclusion: Conclusion): Promise<string> {
  const { run } = work;
  const { stopped, judged, start, end } = conclusion;
  const guards = await guardsFor(work, conclusion);
  const submissions = new Map<string, Submission>();
  for (const entry of conclusion.submissions) submissions.set(entry, await submittedAt(work, entry));

  const rewrite = [...submissions.values()].findLast((each) => each.rewrite)?.rewrite;
  const settled: Settlement = {
    ...{ start, end, read: stopped === null, findings: [], withdrawn: [], doubts: [], disputes: {} },
    rewrite: soundRewrite(textAt(work, conclusion), guards, rewrite && unfenced(rewrite)),
  };
  if (stopped) {
    const { code, detail } = STOPS[stopped];
    settled.doubts.push({ code, detail: `${detail}（第 ${start + 1} 至 ${end} 字），请人工复核。` });
  }
  for (const dispute of [...submissions.values()].flatMap(({ disputes }) => disputes ?? []))
    for (const { id } of objectedTo(hitsAt(work, conclusion), dispute))
      settled.disputes[id] = guards.words(dispute.reason) || '模型未说明理由';

  const dropped = [];
  for (const each of judged) {
    const proposed = submissions.get(each.entry)?.findings[each.index];
    if (!proposed) throw new Error('A judged finding is not in its submission.');
    if (each.fate === 'dropped' || each.fate === 'doubt') {
      dropped.push({ quote: unchecked(work, proposed.quote), ruleId: each.ruleId, reason: each.reason });
      if (each.fate === 'doubt' && !isAnswered(each, judged))
        settled.doubts.push(concern(run.text, guards, each.span, REASONS[each.reason], proposed));
      continue;
    }
    const finding = modelFinding(work, guards, each, proposed);
    if (each.fate === 'finding') {
      settled.findings.push(finding);
      continue;
    }
    const { rejected } = await submittedAt<Reflection>(work, each.reflection);
    const objection = rejected.find((candidate) => objectedTo([finding], candidate).length > 0);
    const reason = guards.words(objection?.reason) || '模型未说明理由';
    if (each.fate === 'disputed') settled.findings.push({ ...finding, disputed: reason });
    else settled.withdrawn.push({ ...finding, reason });
  }

  const { findings, withdrawn, doubts } = settled;
  await record(work, conclusion, {
    step: 'ground',
    summary: `采纳 ${findings.length} 项，撤回 ${withdrawn.length} 项，存疑 ${doubts.length} 项`,
    details: dropped.map(({ quote, reason }) => `未列为发现：“${quote}”（${REASONS[reason]}，${reason}）`),
    dropped,
  });
  const input = { settlement: run.id, attempt: run.attempt, section: conclusion.section };
  return (await once(work, input, () => Promise.resolve({ content: settled }))).id;
}

/** A concern needs no doubt of its own once the same words have become a finding. */
const isAnswered = ({ span }: Judged, judged: Judged[]) =>
  judged.some(
    (other) =>
      other.fate === 'finding' &&
      span &&
      other.span &&
      overlap(span, other.span) &&
      other.span.end - other.span.start >= span.end - span.start,
  );

function concern(text: string, guards: Guards, span: Span | null, why: string, proposed: Proposed): Doubt {
  const explanation = guards.words(proposed.explanation);
  return {
    code: 'ungrounded_concern',
    detail: `模型对此处有疑虑，但${why}，请人工判断。${explanation && `模型的说明：${explanation}`}`,
    ...(span && { quote: text.slice(span.start, span.end), ...span }),
    passages: guards.documents.slice(0, 5).map(({ id, title, text: words }) => ({ id, title, text: words })),
  };
}

export const settleActivities = (dependencies: Dependencies) => ({ settle: step(dependencies, settle) });
