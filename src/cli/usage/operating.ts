import type { Command } from 'commander';
import { json } from './options.js';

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
}
