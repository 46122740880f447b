import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

// Installs the package outside the checkout, as a user would, and uses it.
//
//   node scripts/check-package.js [--from pack] [--from git] [--node PATH]…
//
// `pack` packs the working tree as it has been built. `git` installs the last commit, and so builds it.
// Each install is used with this Node and with each other one that is named.

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const { values } = parseArgs({
  options: {
    from: { type: 'string', multiple: true, default: ['pack', 'git'] },
    node: { type: 'string', multiple: true, default: [] },
  },
});
const nodes = [process.execPath, ...values.node];
const scratch = mkdtempSync(join(tmpdir(), 'cpir-package-'));

const environmentOf = (node, settings) => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(CPIR_(?!TEMPORAL_PATH)|TEMPORAL_|QDRANT_|DATABASE_URL|npm_(?!config_(registry|cache)$))/.test(
          name,
        ),
    ),
  ),
  PATH: [dirname(node), process.env.PATH].join(delimiter),
  ...settings,
});

const npm = (cwd, ...args) =>
  execFileSync('npm', args, {
    cwd,
    env: environmentOf(process.execPath),
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

const SOURCES = {
  pack() {
    const [{ filename }] = JSON.parse(
      npm(ROOT, 'pack', '--json', '--ignore-scripts', '--pack-destination', scratch),
    );
    return join(scratch, filename);
  },
  git() {
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT, encoding: 'utf8' }).trim();
    return `git+${pathToFileURL(ROOT)}#${commit}`;
  },
};

function install(from) {
  const home = join(scratch, from);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{"private": true}');
  npm(home, 'install', '--prefer-offline', '--no-audit', '--no-fund', SOURCES[from]());
  // TypeScript is not among them, since Qdrant's client asks for it as a peer.
  for (const tool of ['esbuild', 'jest', 'eslint', 'react'])
    assert(!existsSync(join(home, 'node_modules', tool)), `${tool} was installed with the package`);
  assert(existsSync(join(home, 'node_modules/cpir/LICENSE')));
  return home;
}

async function fetched(url, options) {
  const response = await fetch(url, options);
  assert(response.ok, `${url} answered ${response.status}`);
  return response;
}

async function useService({ url, adminKey }, example) {
  const page = await (await fetched(url, { headers: { accept: 'text/html' } })).text();
  const assets = [...page.matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css))"/g)].map(([, path]) => path);
  assert(assets.length > 0, 'The first page loads no script');
  for (const asset of assets)
    assert.doesNotMatch((await fetched(url + asset)).headers.get('content-type'), /html/);

  // A Word report is written and read back, which needs the libraries that are loaded only on demand.
  const headers = { authorization: `Bearer ${adminKey}` };
  async function review(name, content) {
    const body = new FormData();
    body.append('file', new Blob([content]), name);
    const reviewed = await (
      await fetched(`${url}/v1/reviews?wait=120`, { method: 'POST', headers, body })
    ).json();
    assert.equal(reviewed.status, 'completed');
    return reviewed;
  }
  const { id } = await review('ad.txt', readFileSync(example));
  await review(
    'opinion.docx',
    await (await fetched(`${url}/v1/reviews/${id}/report?format=docx`, { headers })).blob(),
  );
}

async function use(home, node) {
  const cpir = join(home, 'node_modules/.bin/cpir');
  const example = join(home, 'node_modules/cpir/examples/annuity-ad.txt');
  const env = environmentOf(node, {
    CPIR_DATA_DIR: mkdtempSync(join(scratch, 'data-')),
    CPIR_PORT: '0',
    CPIR_LOG_LEVEL: 'warn',
  });
  const options = { cwd: home, env, stdio: ['ignore', 'pipe', 'inherit'] };

  const reviewed = spawnSync(cpir, ['review', example, '--json'], options);
  assert.equal(JSON.parse(reviewed.stdout).verdict, 'reject');
  assert.equal(reviewed.status, 1);
  assert.equal(spawnSync(cpir, ['doctor'], options).status, 0);

  const service = spawn(cpir, ['serve', '--json'], options);
  const exited = once(service, 'exit');
  try {
    const failed = exited.then(() => assert.fail('cpir serve ended'));
    const [line] = await Promise.race([once(createInterface(service.stdout), 'line'), failed]);
    await useService(JSON.parse(line), example);
  } finally {
    service.kill();
  }
  assert.deepEqual(await exited, [0, null]);
}

try {
  for (const from of values.from) {
    const home = install(from);
    for (const node of nodes) {
      await use(home, node);
      console.log(
        `ok  from ${from}, on Node ${execFileSync(node, ['--version'], { encoding: 'utf8' }).trim()}`,
      );
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
