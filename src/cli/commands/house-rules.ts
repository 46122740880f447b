import { SEVERITY_NAMES } from '../../domain/category.js';
import type { HouseRules } from '../../domain/house-rules.js';
import { formOf, withService } from '../client.js';
import { formatOf, readLocal, saveAs } from '../files.js';
import { print, printable, printJson } from '../output.js';

const PATH = '/v1/house-rules';

interface Flags {
  json?: boolean;
}

function show(uploaded: HouseRules, { json }: Flags): void {
  const { revision, rules, severities } = uploaded;
  const changes = Object.entries(severities);
  const lines = [
    ...rules.map(({ id, severity, title, words, patterns = [], notice = [] }) =>
      [`[${SEVERITY_NAMES[severity]}] ${id}`, title, [...words, ...patterns, ...notice].join('、')].join(
        '  ',
      ),
    ),
    ...changes.map(([id, severity]) => `[${SEVERITY_NAMES[severity]}] ${id}  严重程度由本机构设定`),
    `Revision ${revision}. House rules: ${rules.length}. Changed severities: ${changes.length}.`,
  ];
  if (json) printJson(uploaded);
  else print(printable(lines.join('\n')));
}

export async function importRules(path: string, flags: Flags & { sheet?: string }): Promise<void> {
  const form = formOf([await readLocal(path)], { sheet: flags.sheet });
  show(await withService((client) => client.call<HouseRules>(PATH, { method: 'PUT', form })), flags);
}

export async function listRules(flags: Flags): Promise<void> {
  show(await withService((client) => client.call<HouseRules>(PATH)), flags);
}

export async function clearRules(flags: Flags): Promise<void> {
  show(await withService((client) => client.call<HouseRules>(PATH, { method: 'PUT', json: {} })), flags);
}

export async function exportRules({ output }: { output: string }): Promise<void> {
  formatOf(output, ['csv']);
  await withService(async (client) => saveAs(output, await client.send(`${PATH}/export`)));
}
