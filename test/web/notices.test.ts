import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { noticesOf, packagesIn } from '../../scripts/web-notices.js';
import { temporaryDirectory } from '../support/service.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test.each([
  ['react', 'LICENSE'],
  ['@mantine/core', 'LICENSE'],
  ['@floating-ui/dom', 'LICENSE'],
  ['mermaid', 'LICENSE'],
  ['mermaid', 'THIRD_PARTY_NOTICES'],
  ['@mermaid-js/core', 'THIRD_PARTY_NOTICES'],
])('the built pages come with the name and version of %s, and its %s', (name, file) => {
  const { version } = JSON.parse(read(`node_modules/${name}/package.json`));
  const notices = read('dist/web/assets/THIRD_PARTY_NOTICES.txt')
    .split(/^={80}\n/m)
    .filter((notice) => notice.startsWith(`${name} ${version} `));

  expect(notices).toEqual([expect.stringContaining(read(`node_modules/${name}/${file}`).trim())]);
});

test('a nested package is told from its parent, and one that left no code is left out', () => {
  const inputs = {
    'web/main.tsx': { bytesInOutput: 9 },
    'node_modules/outer/node_modules/@scope/inner/lib/index.js': { bytesInOutput: 9 },
    'node_modules/shaken/index.js': { bytesInOutput: 0 },
  };

  expect(packagesIn({ outputs: { 'main.js': { inputs } } }, 'root')).toEqual([
    join('root/node_modules/outer/node_modules/@scope/inner'),
  ]);
});

test('a package whose licence must be passed on, but has no text, stops the build', () => {
  const folder = join(temporaryDirectory(), 'bare');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"name": "bare", "version": "1.0.0", "license": "MIT"}');

  expect(() => noticesOf([folder])).toThrow('bare 1.0.0');
});
