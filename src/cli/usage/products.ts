import type { Command } from 'commander';
import { json, lazily } from './options.js';

const commands = () => import('../commands/product.js');
const NAMED = 'its id, code or name';

export function addProducts(program: Command): void {
  const product = program.command('product').description('the products whose terms copy is held against');
  const withFacts = (command: Command) =>
    command
      .option('--code <code>', "the firm's own code for it")
      .option('--guaranteed-rate <percent>', '0 if none is guaranteed')
      .option('--guaranteed-renewal-years <years>', '0 if renewal is not guaranteed, or lifetime')
      .option('--waiting-days <days>')
      .option('--deductible <yuan>')
      .option('--fees <list>', 'such as 管理费=0.5%,工本费=10元; or none')
      .option('--annual-rate <percent>', 'of a loan or deposit, such as 7.2-24')
      .option('--risk-level <level>', 'R1 to R5')
      .option('--withdrawal-date <date>', 'the announced last day of sale, or none')
      .option('--terms <file>', 'its terms document, for the model to search')
      .addOption(json());

  withFacts(product.command('add'))
    .description('register a product')
    .argument('<name>')
    .requiredOption('--kind <kind>', 'such as participating or 分红险')
    .action(lazily(async () => (await commands()).add));

  withFacts(product.command('change'))
    .description('change the facts that are given, and keep the rest')
    .argument('<product>', NAMED)
    .option('--name <name>')
    .option('--kind <kind>')
    .action(lazily(async () => (await commands()).change));

  product
    .command('list')
    .description('list the products and their facts')
    .addOption(json())
    .action(lazily(async () => (await commands()).list));

  product
    .command('remove')
    .description('remove a product; earlier reviews keep its facts')
    .argument('<product>', NAMED)
    .addOption(json())
    .action(lazily(async () => (await commands()).remove));
}
