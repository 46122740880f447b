import { InputError, type InputProblem } from '../domain/errors.js';
import { JOBS, type JobName } from './jobs.js';

/** An error loses its class between processes, so a refusal travels as data. */
export type Reply<Result> =
  { result: Result } | { problem: InputProblem; message: string } | { fault: unknown };

async function run({ name, input }: { name: JobName; input: never }): Promise<Reply<unknown>> {
  try {
    return { result: await JOBS[name](input) };
  } catch (error) {
    return error instanceof InputError
      ? { problem: error.problem, message: error.message }
      : { fault: error };
  }
}

// This process lives for as long as its channel to the parent does.
process.on(
  'message',
  (job: Parameters<typeof run>[0]) => void run(job).then((reply) => process.send?.(reply)),
);
