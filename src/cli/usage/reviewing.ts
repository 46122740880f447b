import type { Command } from 'commander';
import { aboutCopy, aboutLists, forReview, lazily } from './options.js';

export function addReviewing(program: Command): void {
  aboutLists(aboutCopy(program.command('screen')))
    .description('run the rules over files, like a linter: no server, nothing stored')
    .argument('<file...>', 'documents, lists or folders; - for standard input')
    .action(lazily(async () => (await import('../commands/screen.js')).screen));

  forReview(program.command('review'))
    .description('review one piece of copy')
    .argument('<file>', 'a document, or - for standard input')
    .option('--revision-of <id>', 'the review that this revises')
    .option('-o, --output <file>', 'also save the report, as .md, .html or .docx')
    .action(lazily(async () => (await import('../commands/review.js')).review));
}
