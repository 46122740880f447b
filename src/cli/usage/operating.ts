import type { Command } from 'commander';
import { json, lazily } from './options.js';

export function addOperating(program: Command): void {
  const roles = {
    serve: {
      api: true,
      worker: true,
      about: 'run everything: the API, a worker and, unless configured, Temporal',
    },
    api: { api: true, worker: false, about: 'run the API alone' },
    worker: { api: false, worker: true, about: 'run a worker alone' },
  };
  for (const [name, { about, ...role }] of Object.entries(roles))
    program
      .command(name)
      .description(about)
      .addOption(json())
      .action(async (options: { json?: boolean }) =>
        (await import('../commands/serve.js')).serve(role, options),
      );

  program
    .command('doctor')
    .description('check each configured part, and say how to fix what is wrong; exits 1 if a check fails')
    .addOption(json())
    .action(lazily(async () => (await import('../commands/doctor.js')).doctor));

  program
    .command('backup <file>')
    .description('copy the whole store into one new file, while the service runs or not')
    .addOption(json())
    .action(lazily(async () => (await import('../commands/backup.js')).backup));

  program
    .command('restore <file>')
    .description('fill an empty store, SQLite or PostgreSQL, from a backup of either')
    .addOption(json())
    .action(lazily(async () => (await import('../commands/backup.js')).restore));
}
