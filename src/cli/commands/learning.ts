import type { RuleRecord } from '../../domain/learning.js';
import { withService } from '../client.js';
import { formatOf, saveAs } from '../files.js';
import { print, printable, printJson } from '../output.js';
import { withQuery } from '../query.js';

interface Flags {
  json?: boolean;
  since?: string;
  until?: string;
  product?: string;
  output?: string;
}

function linesOf({ ruleId, title, raised, dismissed, dismissalRate, reasons }: RuleRecord): string[] {
  const share = `${Math.round(dismissalRate * 100)}%`.padStart(4) + `${dismissed}/${raised}`.padStart(12);
  return [`${share}  ${ruleId}  ${title}`, ...reasons.map((reason) => `${' '.repeat(20)}${reason}`)];
}

export const rules = ({ json, since, until }: Flags) =>
  withService(async (client) => {
    const { items } = await client.call<{ items: RuleRecord[] }>(
      withQuery('/v1/learning/rules', { since, until }),
    );
    if (json) items.forEach(printJson);
    else if (items.length === 0) print('No signed review has a finding yet.');
    else
      print(
        printable(
          [`${'Dismissed'.padStart(16)}  Rule, and the latest reasons`, ...items.flatMap(linesOf)].join('\n'),
        ),
      );
  });

async function download(name: string, { output, since, until, product }: Flags): Promise<void> {
  if (output) formatOf(output, ['jsonl']);
  await withService(async (client) => {
    const response = await client.send(withQuery(`/v1/learning/${name}`, { since, until, product }));
    if (output) await saveAs(output, response);
    // Each write is awaited, so that a slow reader does not pile the export up in memory.
    else
      for await (const chunk of response.body ?? [])
        await new Promise((done) => process.stdout.write(chunk as Uint8Array, done));
  });
}

export const cases = (flags: Flags) => download('cases', flags);
export const traces = (flags: Flags) => download('traces', flags);
