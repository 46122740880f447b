import { InputError } from '../domain/errors.js';
import type { JobInput, JobName, JobResult } from './jobs.js';
import { MAX_PARSE_MEGABYTES, MAX_PARSE_SECONDS } from './limits.js';
import type { Reply } from './thread.js';
import { tooLarge } from './upload.js';

const THREADS = 2;
const IDLE_MS = 10_000;

async function start() {
  const [{ Tinypool }, { default: pLimit }] = await Promise.all([import('tinypool'), import('p-limit')]);
  const threads = new Tinypool({
    // A thread runs compiled code. This path leads to it from both src/ and dist/.
    filename: new URL('../../dist/documents/thread.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_PARSE_MEGABYTES },
  });
  // Files wait here rather than in the pool, so that the time limit counts only their own parsing.
  return { threads, inTurn: pLimit(THREADS) };
}

let pool: ReturnType<typeof start> | undefined;

/** Runs a job off the main thread, within limits of time and memory. Idle threads keep no process alive. */
export async function inThread<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
): Promise<JobResult<Name>> {
  const { threads, inTurn } = await (pool ??= start());
  const reply = await inTurn(async () => {
    const signal = AbortSignal.timeout(MAX_PARSE_SECONDS * 1000);
    try {
      return (await threads.run({ name, input }, { signal })) as Reply<JobResult<Name>>;
    } catch (error) {
      if (signal.aborted) throw tooLarge(MAX_PARSE_SECONDS, 'seconds of reading in it');
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw tooLarge(MAX_PARSE_MEGABYTES, 'MB of content once read');
    }
  });
  if ('result' in reply) return reply.result;
  throw new InputError(reply.problem, reply.message);
}
