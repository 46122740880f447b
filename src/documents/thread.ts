import { InputError, type InputProblem } from '../domain/errors.js';
import { JOBS, type JobName } from './jobs.js';

/** An error loses its class between threads, so a refusal travels as data. */
export type Reply<Result> = { result: Result } | { problem: InputProblem; message: string };

export default async function run({ name, input }: { name: JobName; input: never }): Promise<Reply<unknown>> {
  try {
    return { result: await JOBS[name](input) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.problem, message: error.message };
    throw error;
  }
}
