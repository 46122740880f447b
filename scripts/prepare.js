import { existsSync } from 'node:fs';

// npm runs this to pack, to install from a git URL, and after installing a checkout's own dependencies.
// The last is left to `npm run build`, so that a checkout is not built twice.
const { npm_command: command, INIT_CWD: calledFrom } = process.env;
const packing = command === 'pack' || command === 'publish';
const inCheckout = calledFrom === process.cwd();

if (packing || !(inCheckout || existsSync('dist/cli/main.js'))) await import('./build.js');
