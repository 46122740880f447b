import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// npm runs this to pack, to install from a git URL, and after installing a checkout's own dependencies.
// The last is left to `npm run build`, so that a checkout is not built twice.
const { npm_command: command, npm_execpath: npm, INIT_CWD: calledFrom } = process.env;
const packing = command === 'pack' || command === 'publish';
const inCheckout = calledFrom === process.cwd();

if (packing || !(inCheckout || existsSync('dist/cli/main.js'))) {
  // Otherwise npm would link the command to a clone, delete the clone, and report success.
  if (
    process.env.npm_config_global === 'true' &&
    process.env.npm_config_install_links !== 'true' &&
    !packing
  ) {
    console.error('To install CPIR globally from a git URL, add --install-links to the command.');
    process.exit(1);
  }
  // For a global install from git, npm leaves out the tools that the build needs.
  const tools = ['ci', '--global=false', '--prefix=.', '--include=dev', '--ignore-scripts', '--no-audit'];
  if (!existsSync('node_modules'))
    execFileSync(process.execPath, [npm, ...tools], { stdio: ['ignore', 2, 2] });
  await import('./build.js');
}
