import { createInterface } from 'node:readline';
import colours from 'picocolors';
import { decodeText } from '../../documents/decode.js';
import { ReviewChoices } from '../../domain/choices.js';
import type { Conversation, Message } from '../../domain/conversation.js';
import { InputError } from '../../domain/errors.js';
import { passageLabel } from '../../domain/passage.js';
import { checked } from '../choices.js';
import { type ApiClient, withService } from '../client.js';
import { readLocal } from '../files.js';
import { follow, patiently } from '../follow.js';
import { EXIT, print, printable, printJson } from '../output.js';

interface Flags {
  continue?: boolean;
  conversation?: string;
  review?: string;
  json?: boolean;
}

function render({ answer, excerpts, sources, reviewId, error }: Message): string {
  if (answer === null)
    return colours.red(printable(error ? `${error.code}: ${error.message}` : 'It was cancelled.'));
  // Excerpts already stand under their headings.
  const notes = excerpts ? [] : sources.map((source, at) => `[${at + 1}] ${passageLabel(source)}`);
  if (reviewId) notes.push(`审查编号 ${reviewId}`);
  return [
    printable(answer),
    ...(notes.length > 0 ? ['', colours.dim(printable(notes.join('\n')))] : []),
  ].join('\n');
}

async function conversationFor(client: ApiClient, flags: Flags): Promise<string> {
  if (flags.conversation) return flags.conversation;
  if (!flags.continue) return (await client.call<Conversation>('/v1/conversations', { json: {} })).id;
  const [latest] = (await client.call<{ items: Conversation[] }>('/v1/conversations?limit=1')).items;
  if (!latest) throw new InputError('invalid', '--continue: you have no conversation yet.');
  return latest.id;
}

async function* typedQuestions(): AsyncGenerator<string> {
  console.error(colours.dim('Ask away. Ctrl-D ends the conversation.'));
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: '> ' });
  const input = { open: true };
  terminal.once('close', () => (input.open = false)).prompt();
  for await (const line of terminal) {
    if (line.trim()) yield line;
    if (input.open) terminal.prompt();
  }
}

async function questionIn(words: string[]): Promise<string> {
  const piped = words.length === 0 || words.join() === '-';
  const text = piped ? decodeText((await readLocal('-')).bytes) : words.join(' ');
  if (text.trim() === '') throw new InputError('invalid', 'The question is empty.');
  return text;
}

export async function ask(words: string[], flags: Flags): Promise<void> {
  const choices = checked(ReviewChoices.pick({ asOf: true, depth: true }), flags);
  const questions = words.length === 0 && process.stdin.isTTY ? typedQuestions() : [await questionIn(words)];

  await withService(async (client) => {
    let [conversation, reviewId] = ['', flags.review];
    for await (const text of questions) {
      conversation ||= await conversationFor(client, flags);
      const messages = `/v1/conversations/${encodeURIComponent(conversation)}/messages`;
      const { id } = await client.call<Message>(messages, { json: { ...choices, text, reviewId } });
      reviewId = undefined;
      await follow(client, `/v1/messages/${id}`, { quiet: flags.json ?? false });
      const message = await patiently(() => client.call<Message>(`/v1/messages/${id}`));
      if (flags.json) printJson(message);
      else print(render(message));
      if (message.outcome === null) process.exitCode = EXIT.error;
    }
  });
}
