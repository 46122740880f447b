import { type Command, Option } from 'commander';
import { aboutLists, forReview, json, lazily } from './options.js';

export function addBatches(program: Command): void {
  aboutLists(forReview(program.command('batch')))
    .description('review lists, documents or folders as one batch')
    .argument('[file...]', 'lists (.xlsx, .csv, .tsv, .jsonl), documents or folders')
    .option('--attach <id>', 'follow a batch that is already running')
    .option('-o, --output <file>', 'save the ledger, as .xlsx, .csv or .jsonl')
    .action(lazily(async () => (await import('../commands/batch.js')).batch));

  program
    .command('replay')
    .description("resume a failed review, or a batch's failed items, at the step that failed")
    .argument('[id]', 'a review or a batch')
    .addOption(
      new Option('--from <step>', "start: afresh, on today's rules and model").choices(['failure', 'start']),
    )
    .option('--cause <code>', 'only failures of this cause; with no id, all of them')
    .addOption(json())
    .action(lazily(async () => (await import('../commands/replay.js')).replay));
}
