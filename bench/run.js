import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

// Runs every benchmark in this folder, or those that are named: npm run bench -- screening retrieval

const all = readdirSync(new URL('.', import.meta.url))
  .filter((name) => name.endsWith('.js') && name !== 'run.js')
  .map((name) => name.slice(0, -'.js'.length));
const named = process.argv.slice(2);

if (named.some((name) => !all.includes(name))) {
  console.error(`The benchmarks are: ${all.join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : all) {
  console.log(`\n== ${name}`);
  const file = fileURLToPath(new URL(`${name}.js`, import.meta.url));
  if (spawnSync(process.execPath, [file], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
