import colours from 'picocolors';
import type { Check } from '../../runtime/doctor/check.js';
import { examine } from '../../runtime/doctor/index.js';
import { print, printable, printJson } from '../output.js';

const PAINT = { ok: colours.green, off: colours.dim, warn: colours.yellow, fail: colours.red };
const INDENT = `\n${' '.repeat(19)}`;

const lineFor = ({ status, part, detail, fix }: Check) =>
  PAINT[status](status.padEnd(6)) +
  part.padEnd(13) +
  printable(detail).replaceAll('\n', INDENT) +
  (fix ? `${INDENT}${colours.cyan(`→ ${fix}`)}` : '');

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const checks: Check[] = [];
  for await (const check of examine()) {
    checks.push(check);
    if (!json) print(lineFor(check));
  }
  const ok = checks.every(({ status }) => status !== 'fail');
  if (json) printJson({ ok, checks });
  process.exitCode = ok ? 0 : 1;
}
