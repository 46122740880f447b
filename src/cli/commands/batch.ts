import colours from 'picocolors';
import type { ListOptions } from '../../documents/read.js';
import type { Batch } from '../../domain/batch.js';
import { type Category, CATEGORY_NAMES } from '../../domain/category.js';
import { ReviewChoices } from '../../domain/choices.js';
import { InputError } from '../../domain/errors.js';
import type { Review } from '../../domain/review.js';
import { Verdict, verdictName } from '../../domain/verdict.js';
import { checked } from '../choices.js';
import { type ApiClient, formOf, withService } from '../client.js';
import { filesUnder, formatOf, readForBatch, saveAs } from '../files.js';
import { exitFor, print, printable, printJson } from '../output.js';
import { isOpen, withProgress } from '../progress.js';

interface Flags extends ListOptions {
  json?: boolean;
  attach?: string;
  output?: string;
}

const FAILURES_SHOWN = 10;

/** Follows a batch, or a re-audit, until it has ended. */
export function followBatch<B extends Batch>(
  client: ApiClient,
  kind: 'batch' | 'reaudit',
  batch: B,
): Promise<B> {
  if (isOpen(batch))
    console.error(`Running. If you leave, come back with: cpir ${kind} --attach ${batch.id}`);
  const path = `/v1/${kind === 'batch' ? 'batches' : 'reaudits'}/${batch.id}?wait=1`;
  return withProgress(batch, () => client.call<B>(path));
}

function summaryOf({ id, depth, counts, verdicts, categories }: Batch, failures: Review[]): string {
  const row = (name: string, count: number) => (count > 0 ? [`${String(count).padStart(7)}  ${name}`] : []);
  const found = (Object.entries(categories) as [Category, number][]).sort(([, a], [, b]) => b - a);
  return [
    colours.bold(`共 ${counts.total} 条`),
    ...Verdict.options.flatMap((verdict) => row(verdictName(verdict, depth !== 'rules'), verdicts[verdict])),
    ...row('审查失败（无结论）', counts.failed),
    ...row('拒绝受理（无结论）', counts.refused),
    ...row('已取消（无结论）', counts.cancelled),
    ...(found.length > 0
      ? [colours.bold('问题类别'), ...found.flatMap(([name, count]) => row(CATEGORY_NAMES[name], count))]
      : []),
    ...failures.map(({ ref, id: item, error }) =>
      colours.red(printable(`${ref ?? item}: ${error?.message ?? ''}`)),
    ),
    ...(failures.some(({ attempt }) => attempt > 0)
      ? [`Resume the failed items with: cpir replay ${id}`]
      : []),
    colours.dim(`Save the ledger with: cpir batch --attach ${id} --output ledger.xlsx`),
  ].join('\n');
}

/** Follows a batch to its end, prints its summary, and sets the exit code. */
export async function showBatch(
  client: ApiClient,
  started: Batch,
  { json }: { json?: boolean },
): Promise<void> {
  const ended = await followBatch(client, 'batch', started);
  const { id, counts, verdicts } = ended;
  const failed = `/v1/batches/${id}/reviews?status=failed&limit=${FAILURES_SHOWN}`;
  if (json) printJson(ended);
  else print(summaryOf(ended, (await client.call<{ items: Review[] }>(failed)).items));
  for (const verdict of Verdict.options) if (verdicts[verdict] > 0) exitFor(verdict);
  if (counts.completed < counts.total) exitFor(null);
}

export async function batch(paths: string[], flags: Flags): Promise<void> {
  const { attach, output, textColumn, refColumn, productColumn, channelColumn, sheet } = flags;
  if ((attach === undefined) === (paths.length === 0))
    throw new InputError('invalid', 'Give files to review, or --attach with the id of a batch.');
  const fields = {
    ...checked(ReviewChoices, flags),
    textColumn,
    refColumn,
    productColumn,
    channelColumn,
    sheet,
  };
  const format = output && formatOf(output, ['xlsx', 'csv', 'jsonl']);
  const files = await readForBatch(await filesUnder(paths));

  await withService(async (client) => {
    const started = await (attach
      ? client.call<Batch>(`/v1/batches/${encodeURIComponent(attach)}`)
      : client.call<Batch>('/v1/batches', { form: formOf(files, fields) }));
    await showBatch(client, started, flags);
    if (format) await saveAs(output, await client.send(`/v1/batches/${started.id}/export?format=${format}`));
  });
}
