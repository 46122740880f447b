import colours from 'picocolors';
import { SEVERITY_NAMES } from '../../domain/category.js';
import { shanghaiDate } from '../../domain/dates.js';
import { type Breach, type Reaudit, ReauditChoices } from '../../domain/reaudit.js';
import { checked } from '../choices.js';
import { everything, withService } from '../client.js';
import { exitFor, oneLine, print, printJson } from '../output.js';
import { followBatch } from './batch.js';

function linesOf({ id, ref, submitter, opening, approval, findings }: Breach): string[] {
  const signed = `${submitter} 提交，${approval.reviewer} 于 ${shanghaiDate(new Date(approval.signedAt))} 签署`;
  return [
    colours.bold(oneLine(ref === null ? opening : `${ref}：${opening}`)),
    colours.dim(oneLine(signed)) + colours.dim(`；复审记录 ${id}`),
    ...findings.flatMap(({ severity, quote, title, reason, suggestion }) => [
      `  ${colours.red(oneLine(`[${SEVERITY_NAMES[severity]}] ${quote ?? ''}`))}  ${oneLine(title)}`,
      `       ${colours.cyan('原因')} ${oneLine(reason.message)}`,
      `       ${colours.cyan('建议')} ${oneLine(suggestion)}`,
    ]),
    '',
  ];
}

function summaryOf({ id, asOf, depth, counts, breaches, unsettled }: Reaudit): string[] {
  const caveat = depth === 'rules' ? '（未审语义）' : '';
  const doubt = `${unsettled} 条没有结论或需人工复核，不能视为合规：cpir batch --attach ${id}`;
  return [
    colours.bold(`按 ${asOf} 的规定复审 ${counts.total} 条${caveat}，新增违规 ${breaches} 条`),
    ...(unsettled > 0 ? [colours.yellow(doubt)] : []),
  ];
}

export async function reaudit(flags: { attach?: string; json?: boolean }): Promise<void> {
  const choices = checked(ReauditChoices, flags);
  await withService(async (client) => {
    const started = await (flags.attach
      ? client.call<Reaudit>(`/v1/reaudits/${encodeURIComponent(flags.attach)}`)
      : client.call<Reaudit>('/v1/reaudits', { json: choices }));
    const ended = await followBatch(client, 'reaudit', started);
    const items = await everything<Breach>(client, `/v1/reaudits/${ended.id}/breaches`);
    if (flags.json) printJson({ ...ended, items });
    else print([...items.flatMap(linesOf), ...summaryOf(ended)].join('\n'));
    if (ended.breaches + ended.unsettled > 0) exitFor('needs_human');
    if (ended.counts.completed < ended.counts.total) exitFor(null);
  });
}
