import colours from 'picocolors';
import { SEVERITY_NAMES } from '../domain/category.js';
import { type Diff, DIFF_MARKS } from '../domain/changes.js';
import { type Finding, groundsOf } from '../domain/finding.js';
import { conclusionOf, type Review } from '../domain/review.js';
import { type Assumed, CHANNEL_NAMES, PRODUCT_NAMES } from '../domain/scope.js';
import { checksOf } from '../reports/checks.js';
import {
  caveatsOf,
  changeLines,
  claimLines,
  doubtLine,
  rewriteCaveat,
  withdrawnLine,
} from '../reports/wording.js';
import { oneLine, printable } from './output.js';

const { bold, dim, red, yellow, green, blue, cyan } = colours;

const SEVERITY_COLOURS = { high: red, medium: yellow, low: blue };
const VERDICT_COLOURS = { reject: red, needs_human: yellow, revise: yellow, pass: green };

/** Returns a function that gives line:column for offsets that come in ascending order. */
function positionsIn(text: string): (offset: number) => string {
  let [line, lineStart, nextBreak] = [1, 0, text.indexOf('\n')];
  return (offset) => {
    while (nextBreak >= 0 && nextBreak < offset)
      [line, lineStart, nextBreak] = [line + 1, nextBreak + 1, text.indexOf('\n', nextBreak + 1)];
    return `${line}:${offset - lineStart + 1}`;
  };
}

function renderFindings(text: string, findings: Finding[]): string[] {
  const positionOf = positionsIn(text);
  return findings.flatMap((finding) => {
    const { severity, quote, start, location, title, ruleId, disputed } = finding;
    const paint = SEVERITY_COLOURS[severity];
    const place = location?.label ?? (start === null ? '全文' : positionOf(start));
    const what = quote === null ? bold(title) : `${bold(paint(oneLine(quote)))}  ${title}`;
    const details = [
      oneLine(finding.explanation),
      `${cyan('建议')} ${oneLine(finding.suggestion)}`,
      ...groundsOf(finding).map((ground) => dim(`依据 ${oneLine(ground)}`)),
      ...(disputed === null ? [] : [yellow(`模型有异议 ${oneLine(disputed)}`)]),
    ];
    return [
      `  ${paint(`[${SEVERITY_NAMES[severity]}]`)} ${what}  ${dim(`${place} ${ruleId}`)}`,
      ...details.map((line) => `       ${line}`),
    ];
  });
}

function scopeLine({ product, channel }: Assumed): string {
  return `产品：${product ? PRODUCT_NAMES[product] : '未确定'}，渠道：${channel ? CHANNEL_NAMES[channel] : '未确定'}`;
}

type Screened = Pick<
  Review,
  'status' | 'verdict' | 'meaningChecked' | 'assumed' | 'text' | 'findings' | 'doubts'
>;

export function renderScreening(name: string, result: Screened): string {
  const { verdict, meaningChecked, assumed, text, findings, doubts } = result;
  // Green is kept for copy whose meaning was checked.
  const paint =
    verdict === null ? red : verdict === 'pass' && !meaningChecked ? String : VERDICT_COLOURS[verdict];
  return [
    `${bold(oneLine(name))}  ${bold(paint(conclusionOf(result)))}  ${dim(scopeLine(assumed))}`,
    ...renderFindings(text, findings),
    ...doubts.map((doubt) => `  ${yellow('[存疑]')} ${oneLine(doubtLine(doubt))}`),
  ].join('\n');
}

const DIFF_COLOURS = { same: String, removed: red, added: green };

const renderDiff = (diff: Diff) =>
  diff.map(({ change, text }) => DIFF_COLOURS[change](DIFF_MARKS[change].join(printable(text)))).join('');

export function renderReview(review: Review): string {
  const { id, file, ref, withdrawn, rewrite, error, status, attempt, diff } = review;
  const retry = status === 'failed' && attempt > 0 ? [`Resume it with: cpir replay ${id}`] : [];
  return [
    renderScreening(file?.name ?? ref ?? '文字稿', review),
    ...withdrawn.map((finding) => dim(`  [已撤回] ${oneLine(withdrawnLine(finding))}`)),
    ...claimLines(review).map((line) => `  ${cyan('[条款]')} ${oneLine(line)}`),
    ...(diff ? ['', bold('与前一稿相比'), ...changeLines(review).map(oneLine), renderDiff(diff)] : []),
    ...(rewrite ? ['', bold('改写参考'), printable(rewrite.text), dim(oneLine(rewriteCaveat(rewrite)))] : []),
    ...(error ? ['', red(`${error.code}: ${oneLine(error.message)}`), ...retry] : []),
    '',
    ...[...checksOf(review), ...caveatsOf(review), `审查编号 ${id}`].map((line) => dim(line)),
  ].join('\n');
}
