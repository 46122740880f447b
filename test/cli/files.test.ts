import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { MAX_UPLOAD_BYTES, MEGABYTE } from '../../src/documents/limits.js';
import { CPIR, cpir, temporaryDirectory } from '../support/service.js';

function emptyFile() {
  const path = join(temporaryDirectory(), 'file.txt');
  writeFileSync(path, '');
  return path;
}

test('a result that cannot be written is an error, though the copy passed', () => {
  const readOnly = openSync(emptyFile(), 'r');
  const { status, stderr } = spawnSync(process.execPath, [CPIR, 'screen', '-'], {
    env: { CPIR_DATA_DIR: temporaryDirectory() },
    input: '欢迎咨询',
    stdio: ['pipe', readOnly, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(readOnly);
  expect([status, stderr]).toEqual([2, expect.stringContaining('standard output')]);
});

test('unlawful copy exits 1 even when the reader of the report has left', async () => {
  const child = spawn(process.execPath, [CPIR, 'screen', '-'], {
    env: { CPIR_DATA_DIR: temporaryDirectory() },
  });
  child.stdout.destroy();
  child.stdin.end('本理财产品保本保息，稳赚不赔。');
  const [[status], stderr] = await Promise.all([once(child, 'exit'), text(child.stderr)]);
  expect([status, stderr]).toEqual([1, expect.not.stringContaining('EPIPE')]);
});

test('a file too large for a batch is told the limit that it broke', async () => {
  const path = emptyFile();
  truncateSync(path, MAX_UPLOAD_BYTES + 1);
  const { code, stderr } = await cpir(['batch', path], { CPIR_DATA_DIR: temporaryDirectory() });
  expect([code, stderr]).toEqual([2, expect.stringContaining(`limit of ${MAX_UPLOAD_BYTES / MEGABYTE} MB`)]);
});
