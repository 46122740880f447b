import { Command } from 'commander';
import { VERSION } from '../version.js';
import { addAsking } from './usage/asking.js';
import { addBatches } from './usage/batches.js';
import { addEvaluation } from './usage/evaluation.js';
import { addKnowledge } from './usage/knowledge.js';
import { addOperating } from './usage/operating.js';
import { addPeople } from './usage/people.js';
import { addProducts } from './usage/products.js';
import { addReviewing } from './usage/reviewing.js';
import { addRules } from './usage/rules.js';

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
  addBatches(program);
  addAsking(program);
  addEvaluation(program);
  addKnowledge(program);
  addRules(program);
  addProducts(program);
  addPeople(program);
  addOperating(program);
  return program;
}
