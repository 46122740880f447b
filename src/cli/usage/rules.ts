import type { Command } from 'commander';
import { json, lazily } from './options.js';

const commands = () => import('../commands/house-rules.js');

export function addRules(program: Command): void {
  const house = program
    .command('house-rules')
    .description("the firm's own rules, banned words and severities");
  house
    .command('import')
    .description('replace the uploaded rules with those of a spreadsheet')
    .argument('<file>', '.xlsx or .csv, a rule to a row')
    .option('--sheet <name>', "the workbook's sheet")
    .addOption(json())
    .action(lazily(async () => (await commands()).importRules));
  house
    .command('list')
    .description('show the uploaded rules')
    .addOption(json())
    .action(lazily(async () => (await commands()).listRules));
  house
    .command('export')
    .description('save the uploaded rules as a sheet to edit and import again')
    .requiredOption('-o, --output <file>', 'a .csv file')
    .action(lazily(async () => (await commands()).exportRules));
  house
    .command('clear')
    .description('withdraw all uploaded rules')
    .addOption(json())
    .action(lazily(async () => (await commands()).clearRules));
}
