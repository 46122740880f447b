import { Command, Option } from 'commander';
import { VERSION } from '../version.js';

/** A command's module loads only when it runs, so that `cpir screen` never pays for Temporal's. */
const lazily =
  <Parameters extends unknown[]>(load: () => Promise<(...parameters: Parameters) => Promise<void>>) =>
  async (...parameters: Parameters) =>
    (await load())(...parameters);

const json = () => new Option('--json', 'print the result as JSON');
const depth = () =>
  new Option('--depth <depth>', 'standard when a model is configured, else rules').choices([
    'rules',
    'standard',
    'deep',
  ]);

const aboutCopy = (command: Command) =>
  command
    .option('--product <product>', 'such as participating or 分红险; detected if not given')
    .option('--channel <channel>', 'online, sms, phone or offline')
    .option('--as-of <date>', 'the date whose rules apply (default: today in Asia/Shanghai)')
    .option('--excerpt', 'the text is part of a piece: do not check required notices')
    .addOption(json());

const forReview = (command: Command) =>
  aboutCopy(command)
    .addOption(depth())
    .option('--instruction <text>', 'steers the model; it hides no rule hit');

const aboutLists = (command: Command) =>
  command
    .option('--text-column <heading>', "a list's column that holds the copy")
    .option('--ref-column <heading>', 'the column that names each item')
    .option('--product-column <heading>', 'the column that gives the product')
    .option('--channel-column <heading>', 'the column that gives the channel')
    .option('--sheet <name>', "the workbook's sheet");

function addReviewing(program: Command): void {
  aboutLists(aboutCopy(program.command('screen')))
    .description('run the rules over files, like a linter: no server, nothing stored')
    .argument('<file...>', 'documents, lists or folders; - for standard input')
    .action(lazily(async () => (await import('./commands/screen.js')).screen));

  forReview(program.command('review'))
    .description('review one piece of copy')
    .argument('<file>', 'a document, or - for standard input')
    .option('--revision-of <id>', 'the review that this revises')
    .option('-o, --output <file>', 'also save the report, as .md, .html or .docx')
    .action(lazily(async () => (await import('./commands/review.js')).review));

  aboutLists(forReview(program.command('batch')))
    .description('review lists, documents or folders as one batch')
    .argument('[file...]', 'lists (.xlsx, .csv, .tsv, .jsonl), documents or folders')
    .option('--attach <id>', 'follow a batch that is already running')
    .option('-o, --output <file>', 'save the ledger, as .xlsx, .csv or .jsonl')
    .action(lazily(async () => (await import('./commands/batch.js')).batch));

  program
    .command('replay')
    .description("resume a failed review, or a batch's failed items, at the step that failed")
    .argument('[id]', 'a review or a batch')
    .addOption(
      new Option('--from <step>', "start: afresh, on today's rules and model").choices(['failure', 'start']),
    )
    .option('--cause <code>', 'only failures of this cause; with no id, all of them')
    .addOption(json())
    .action(lazily(async () => (await import('./commands/replay.js')).replay));
}

function addServing(program: Command): void {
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
        (await import('./commands/serve.js')).serve(role, options),
      );
}

export function createProgram(): Command {
  const program = new Command('cpir')
    .description('消保智审: audits Chinese financial ad copy for consumer-protection compliance.')
    .version(VERSION)
    .exitOverride()
    .addHelpText(
      'after',
      '\nscreen, review, batch and replay exit 0 on pass, 1 on any other verdict, 2 on an error.',
    );
  addReviewing(program);
  addServing(program);
  return program;
}
