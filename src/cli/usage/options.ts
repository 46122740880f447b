import { type Command, Option } from 'commander';

/** A command's module loads only when it runs, so that `cpir screen` never pays for Temporal's. */
export const lazily =
  <Parameters extends unknown[]>(load: () => Promise<(...parameters: Parameters) => Promise<void>>) =>
  async (...parameters: Parameters) =>
    (await load())(...parameters);

export const json = () => new Option('--json', 'print the result as JSON');
export const depth = () =>
  new Option('--depth <depth>', 'standard when a model is configured, else rules').choices([
    'rules',
    'standard',
    'deep',
  ]);

export const asOf = () =>
  new Option('--as-of <date>', 'the date whose rules apply (default: today in Asia/Shanghai)');

export const aboutCopy = (command: Command) =>
  command
    .option('--product <product>', 'such as participating or 分红险; detected if not given')
    .option('--channel <channel>', 'online, sms, phone or offline')
    .addOption(asOf())
    .option('--excerpt', 'the text is part of a piece: do not check required notices')
    .addOption(json());

export const forReview = (command: Command) =>
  aboutCopy(command)
    .addOption(depth())
    .option(
      '--product-id <product>',
      'the id, code or name of a registered product, to check against its terms',
    )
    .option('--instruction <text>', 'steers the model; it hides no rule hit');

export const aboutLists = (command: Command) =>
  command
    .option('--text-column <heading>', "a list's column that holds the copy")
    .option('--ref-column <heading>', 'the column that names each item')
    .option('--product-column <heading>', 'the column that gives the product')
    .option('--channel-column <heading>', 'the column that gives the channel')
    .option('--sheet <name>', "the workbook's sheet");
