import type { Cause, Review, Status, Usage } from '../domain/review.js';
import { Verdict } from '../domain/verdict.js';
import { type CopyCase, type CopyScore, scoreCopy } from './copy.js';
import { shareText } from './copy-text.js';

/** A review or an answer, once it has ended. */
interface Ended {
  status: Status;
  error: Cause | null;
  usage: Usage;
}

/** What a model cost over a set of cases, and where it gave no result. */
export interface ModelRun {
  model: string | null;
  cases: number;
  failed: (Cause & { id: string })[];
  usage: Usage;
}

export interface ReviewedScore extends CopyScore {
  run: ModelRun;
  /** What the rule hits in the same reviews score by themselves. */
  rulesAlone: Pick<CopyScore, 'recall' | 'falseAlarms'>;
  verdicts: Record<'violating' | 'lawful', Record<Verdict, number>>;
}

export function modelRunOf(model: string | null, results: [id: string, ended: Ended][]): ModelRun {
  const total = (key: keyof Usage) => results.reduce((sum, [, { usage }]) => sum + usage[key], 0);
  return {
    model,
    cases: results.length,
    failed: results.flatMap(([id, { status, error }]) =>
      status === 'completed' ? [] : [{ id, ...(error ?? { code: status, message: 'It did not complete.' }) }],
    ),
    usage: {
      modelCalls: total('modelCalls'),
      promptTokens: total('promptTokens'),
      completionTokens: total('completionTokens'),
    },
  };
}

/** A failed review has no verdict and enters no measure: on lawful copy its silence would count as right. */
export function scoreReviews(reviewed: { case: CopyCase; review: Review }[]): ReviewedScore {
  const completed = reviewed.filter(({ review }) => review.status === 'completed');
  const scored = (sources: Review['findings'][number]['source'][]) =>
    scoreCopy(
      completed.map((each) => ({
        case: each.case,
        findings: each.review.findings.filter(({ source }) => sources.includes(source)),
      })),
    );
  const verdictsOn = (violating: boolean) => {
    const given = completed.filter((each) => each.case.violating === violating);
    const count = (verdict: Verdict) => given.filter(({ review }) => review.verdict === verdict).length;
    return Object.fromEntries(Verdict.options.map((each) => [each, count(each)])) as Record<Verdict, number>;
  };
  const { recall, falseAlarms } = scored(['rule']);
  const models = new Set(reviewed.flatMap(({ review }) => review.versions.model ?? []));
  return {
    ...scored(['rule', 'model']),
    run: modelRunOf(
      [...models].join(', ') || null,
      reviewed.map((each) => [each.case.id, each.review]),
    ),
    rulesAlone: { recall, falseAlarms },
    verdicts: { violating: verdictsOn(true), lawful: verdictsOn(false) },
  };
}

const row = (name: string, figure: string) => `${name.padEnd(20)}${figure}`;

export function modelRunText({ model, cases, failed, usage }: ModelRun): string {
  const spent = (total: number) => `${total} (${(total / cases).toFixed(1)} a case)`;
  return [
    row('Model', model ?? 'none'),
    row('Failed', `${failed.length} of ${cases}`),
    ...failed.map(({ id, code, message }) => `  ${id}  ${code}: ${message}`),
    ...(model
      ? [
          row('Model calls', spent(usage.modelCalls)),
          row('Prompt tokens', spent(usage.promptTokens)),
          row('Completion tokens', spent(usage.completionTokens)),
        ]
      : []),
  ].join('\n');
}

export function reviewsText({ run, rulesAlone, verdicts, cases }: ReviewedScore): string {
  const spread = (counts: Record<Verdict, number>) =>
    Verdict.options.map((verdict) => `${verdict} ${counts[verdict]}`).join(', ');
  const { recall, falseAlarms } = rulesAlone;
  return [
    modelRunText(run),
    row('Violating copy', spread(verdicts.violating)),
    row('Lawful copy', spread(verdicts.lawful)),
    row('Rules alone', `recall ${shareText(recall)}, false alarms ${shareText(falseAlarms)}`),
    ...(run.failed.length > 0 ? [`The scores cover only the ${cases} reviews that completed.`] : []),
  ].join('\n');
}
