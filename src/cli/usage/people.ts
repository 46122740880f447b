import { Argument, type Command, Option } from 'commander';
import { json, lazily } from './options.js';

const ROLES = ['submitter', 'reviewer', 'admin'];

const users = () => import('../commands/user.js');
const learning = () => import('../commands/learning.js');

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

const between = (command: Command, of: string) =>
  command.option('--since <date>', `the first day of ${of}`).option('--until <date>', 'the last day');

function addUsers(user: Command): void {
  const about = (name: string, description: string, parent = user) =>
    parent.command(name).description(description).argument('<username>').addOption(json());

  about('add', 'add a user; then give her a link to log in, or a key')
    .addOption(new Option('--role <role>').choices(ROLES).default('submitter'))
    .action(lazily(async () => (await users()).add));
  user
    .command('list')
    .description('list the users')
    .addOption(json())
    .action(lazily(async () => (await users()).list));
  about('link', 'make a one-time link with which she sets or resets her password').action(
    lazily(async () => (await users()).link),
  );
  about('role', 'change her role')
    .addArgument(new Argument('<role>').choices(ROLES))
    .action(lazily(async () => (await users()).role));
  about('disable', 'stop her password, sessions and keys at once').action(
    lazily(async () => (await users()).disable),
  );
  about('enable', 'let her password and keys work again').action(lazily(async () => (await users()).enable));

  const key = user.command('key').description('keys for the API and the command line');
  about('add', 'make a key that acts as her', key)
    .option('--name <name>', 'what the key is for')
    .action(lazily(async () => (await users()).addKey));
  about('list', 'list her keys', key).action(lazily(async () => (await users()).listKeys));
  about('revoke', 'revoke a key', key)
    .argument('<id>', "the key's id")
    .action(lazily(async () => (await users()).revokeKey));
}

function addLearning(command: Command): void {
  between(command.command('rules'), 'signing')
    .description("how often reviewers dismissed each rule's findings")
    .addOption(json())
    .action(lazily(async () => (await learning()).rules));

  const exported = (name: string) =>
    between(command.command(name), 'submission')
      .option('--product <product>', 'such as participating')
      .option('-o, --output <file>', 'save as .jsonl, in place of printing')
      .addOption(json().hideHelp());
  exported('cases')
    .description('export signed decisions as cases for cpir eval')
    .action(lazily(async () => (await learning()).cases));
  exported('traces')
    .description('export the model calls of accepted reviews as chat-format JSONL, for fine-tuning')
    .action(lazily(async () => (await learning()).traces));
}

export function addPeople(program: Command): void {
  program
    .command('sign')
    .description('sign a decision on a review, as the user whose key is in CPIR_KEY')
    .argument('<id>', 'the review')
    .argument('<verdict>', 'pass, revise or reject; or 通过, 修改后通过 or 不通过')
    .option('--opinion <text>')
    .option('--accept <finding>', 'a finding, by its number, id or rule; may be repeated', repeated)
    .option('--dismiss <finding=reason>', 'such as 2=与合同一致; may be repeated', repeated)
    .option('--supersedes <id>', 'the decision that this replaces')
    .addOption(json())
    .action(lazily(async () => (await import('../commands/sign.js')).sign));

  addLearning(program.command('learning').description('what signed decisions have to teach'));
  addUsers(program.command('user').description('users, their roles, passwords and keys'));

  between(program.command('audit'), 'the log')
    .description('print the audit log, newest first')
    .option('--action <action>', 'such as login.failed')
    .option('--actor <username>')
    .option('--subject <subject>', "such as a username or a review's id")
    .addOption(json())
    .action(lazily(async () => (await import('../commands/audit.js')).audit));
}
