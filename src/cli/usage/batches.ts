import { type Command, Option } from 'commander';
import { aboutLists, asOf, depth, forReview, json, lazily } from './options.js';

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

  program
    .command('failures')
    .description('count the failed reviews by cause')
    .addOption(json())
    .action(lazily(async () => (await import('../commands/replay.js')).failures));

  program
    .command('reaudit')
    .description('audit the approved material again, and list what is newly in breach')
    .addOption(asOf())
    .addOption(depth())
    .option('--product <product>', 'only material about this product, such as loan')
    .option('--since <date>', 'only material signed on or after this date')
    .option('--attach <id>', 'follow a re-audit that is already running, or show an earlier one')
    .addOption(json())
    .action(lazily(async () => (await import('../commands/reaudit.js')).reaudit));

  addHistory(
    program.command('history').description("save Temporal's histories, or check them against this version"),
  );
}

function addHistory(history: Command): void {
  const query = () =>
    new Option(
      '--query <filter>',
      'the workflows, as the Temporal UI filters them (default: the running ones)',
    );
  history
    .command('save')
    .description("write workflows' histories to a folder, as JSON")
    .argument('<folder>')
    .addOption(query())
    .addOption(json())
    .action(lazily(async () => (await import('../commands/history.js')).save));
  history
    .command('check')
    .description("check that this version's workflow code can take up histories; exits 1 if it cannot")
    .argument('[file...]', "saved histories or folders of them (default: the cluster's workflows)")
    .addOption(query())
    .addOption(json())
    .action(lazily(async () => (await import('../commands/history.js')).check));
}
