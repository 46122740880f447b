import type { Command } from 'commander';
import { asOf, json, lazily } from './options.js';

const commands = () => import('../commands/knowledge.js');

export function addKnowledge(program: Command): void {
  const knowledge = program
    .command('knowledge')
    .description('the rules, regulations and documents that CPIR draws on');
  knowledge
    .command('import')
    .description("import regulations or the firm's own files; importing one again replaces it")
    .argument('<file...>', '.md, .txt, .html, .docx or .pdf files, or folders of them')
    .addOption(json())
    .action(lazily(async () => (await commands()).importDocuments));
  knowledge
    .command('list')
    .description('show what has been imported')
    .addOption(json())
    .action(lazily(async () => (await commands()).listDocuments));
  knowledge
    .command('remove')
    .description('remove an imported document')
    .argument('<document>', "its id, file name or title, or the regulation's id")
    .addOption(json())
    .action(lazily(async () => (await commands()).removeDocument));
  knowledge
    .command('search')
    .description('search as reviews and answers do')
    .argument('<words...>')
    .option('--kind <kinds>', 'some of article, document, term, rule, case (default: the first three)')
    .option('--limit <count>', 'at most this many passages (default: 10)')
    .addOption(asOf())
    .addOption(json())
    .action(lazily(async () => (await commands()).search));
  knowledge
    .command('reindex')
    .description('build the search index afresh, embedding any text that has no vector yet')
    .addOption(json())
    .action(lazily(async () => (await commands()).reindex));
  knowledge
    .command('check')
    .description('check rule files and run their examples; exits 1 if any is broken')
    .argument('[folder]', "the firm's own folder (default: CPIR_RULES_DIR)")
    .addOption(json())
    .action(lazily(async () => (await import('../commands/check.js')).check));
}
