import { fork, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import { InputError } from '../domain/errors.js';
import type { JobInput, JobName, JobResult } from './jobs.js';
import { MAX_PARSE_MEGABYTES, MAX_PARSE_SECONDS } from './limits.js';
import type { Reply } from './parser.js';

/** A parser runs compiled code. This path leads to it from both src/ and dist/. */
const PARSER = fileURLToPath(new URL('../../dist/documents/parser.js', import.meta.url));
const IDLE_MS = 10_000;

const inTurn = pLimit(2);
/** Each waiting parser, and the timer that will end it. */
const idle = new Map<ChildProcess, NodeJS.Timeout>();

function take(): ChildProcess {
  for (const [parser, timer] of idle) {
    clearTimeout(timer);
    idle.delete(parser);
    if (parser.connected) return parser;
  }
  return fork(PARSER, {
    execArgv: [`--max-old-space-size=${MAX_PARSE_MEGABYTES}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
}

function rest(parser: ChildProcess): void {
  parser.unref();
  parser.channel?.unref();
  const end = () => idle.delete(parser) && parser.kill('SIGKILL');
  idle.set(parser, setTimeout(end, IDLE_MS).unref());
}

const beyond = (limit: string) =>
  new InputError('too_large', `it could not be read within ${limit}. Save it again, or split it.`);

async function ask<Result>(parser: ChildProcess, job: object): Promise<Reply<Result>> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(beyond(`${MAX_PARSE_SECONDS} seconds`)), MAX_PARSE_SECONDS * 1000);
      parser.on('message', resolve).on('error', reject);
      parser.on('exit', (code, signal) => {
        // Being told to stop, or failing to start, is not the file's fault.
        const stopped = code === 1 || signal === 'SIGINT' || signal === 'SIGTERM';
        reject(
          stopped
            ? new Error(`${PARSER} ended with ${signal ?? 'an error'}.`)
            : beyond(`${MAX_PARSE_MEGABYTES} MB of memory`),
        );
      });
      parser.send(job);
    });
  } catch (error) {
    parser.kill('SIGKILL');
    throw error;
  } finally {
    clearTimeout(timer);
    parser.removeAllListeners('message').removeAllListeners('exit').removeAllListeners('error');
    parser.on('error', () => undefined);
  }
}

/**
 * Runs a job in a child process, within limits of time and memory. A worker thread would not do: one that
 * runs out of memory in a single large allocation ends the whole service. Idle parsers keep nothing alive.
 */
export function inParser<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobResult<Name>> {
  return inTurn(async () => {
    const parser = take();
    const reply = await ask<JobResult<Name>>(parser, { name, input });
    if ('fault' in reply) {
      parser.kill('SIGKILL');
      throw reply.fault;
    }
    rest(parser);
    if ('result' in reply) return reply.result;
    throw new InputError(reply.problem, reply.message);
  });
}
