import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { bundleWorkflowCode, DefaultLogger } from '@temporalio/worker';
import { buildWeb } from './build-web.js';

const inDist = (path) => fileURLToPath(new URL(`../dist/${path}`, import.meta.url));

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const { status } = spawnSync(process.execPath, [tsc], {
  stdio: 'inherit',
  cwd: new URL('..', import.meta.url),
});
if (status !== 0) process.exit(1);
chmodSync(inDist('cli/main.js'), 0o755);
await import('./prepare-library.js');

const { code } = await bundleWorkflowCode({
  workflowsPath: inDist('workflows/index.js'),
  // The domain holds no state. Loaded for each workflow, its schemas would cost more than the review does.
  preloadModules: readdirSync(inDist('domain'))
    .filter((name) => name.endsWith('.js'))
    .map((name) => inDist(`domain/${name}`)),
  logger: new DefaultLogger('ERROR'),
});
writeFileSync(inDist('workflow-bundle.js'), code);

if (!process.argv.includes('--no-web')) await buildWeb();
