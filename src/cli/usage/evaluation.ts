import type { Command } from 'commander';
import { asOf, depth, json, lazily } from './options.js';

export function addEvaluation(program: Command): void {
  program
    .command('eval')
    .description('score the rules or a model on labelled copy and questions, and list the misses')
    .argument('<file...>', 'cases, one JSON object a line; - for standard input')
    .addOption(depth())
    .addOption(asOf())
    .option('--attach <id>', 'score the batch that an earlier run made of the same cases')
    .addOption(json())
    .action(lazily(async () => (await import('../commands/eval.js')).evaluate));
}
