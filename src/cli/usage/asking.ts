import { type Command, Option } from 'commander';
import { asOf, depth, json, lazily } from './options.js';

const recordCommands = () => import('../commands/records.js');

function addRecords(records: Command): void {
  records
    .command('import')
    .description('upload a table with a username column, replacing the one of the same name')
    .argument('<file>', '.xlsx, .csv, .tsv or .jsonl')
    .option('--name <name>', "what it holds, such as 年假余额 (default: the file's name)")
    .option('--sheet <name>', "the workbook's sheet")
    .addOption(json())
    .action(lazily(async () => (await recordCommands()).importRecords));
  records
    .command('list')
    .description('show the uploaded tables')
    .addOption(json())
    .action(lazily(async () => (await recordCommands()).listRecords));
  records
    .command('remove')
    .description('remove a table')
    .argument('<table>', 'its id or name')
    .addOption(json())
    .action(lazily(async () => (await recordCommands()).removeRecords));
}

export function addAsking(program: Command): void {
  program
    .command('ask')
    .description('answer a question from the regulations and your files, or say that nothing was found')
    .argument('[question...]', '- for standard input; with none, one question after another')
    .option('-c, --continue', 'follow up in your latest conversation')
    .addOption(new Option('--conversation <id>', 'follow up in this conversation').conflicts('continue'))
    .option('--review <id>', 'the review that the question is about')
    .addOption(asOf())
    .addOption(depth())
    .addOption(json())
    .action(lazily(async () => (await import('../commands/ask.js')).ask));

  program
    .command('precedents')
    .description('show, for each finding of a review, how the firm ruled on like wording before')
    .argument('<id>', 'a review')
    .addOption(json())
    .action(lazily(async () => (await import('../commands/precedents.js')).precedents));

  addRecords(
    program.command('records').description("tables of each person's own data, such as leave balances"),
  );
}
