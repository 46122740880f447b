import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load, YAMLException } from 'js-yaml';
import type { z } from 'zod';
import { lineOf } from './yaml-lines.js';

/** A fault in a library file. `field` is a path such as `rules[2].patterns[0]`, or empty for the whole file. */
export interface Problem {
  file: string;
  line: number;
  field: string;
  message: string;
}

export interface Place {
  file: string;
  path: PropertyKey[];
}

export const within = ({ file, path }: Place, ...steps: PropertyKey[]): Place => ({
  file,
  path: [...path, ...steps],
});

export function problemAt({ file, path }: Place, message: string): Problem {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  const line = lineOf(readFileSync(file, 'utf8'), path);
  return { file, line, field: steps.join('').replace(/^\./, ''), message };
}

/** `name.yaml` and every YAML file under `name/`, in a fixed order. */
export function yamlFiles(folder: string, name: string): string[] {
  const directory = join(folder, name);
  const nested = existsSync(directory) ? readdirSync(directory, { recursive: true, encoding: 'utf8' }) : [];
  return [
    `${directory}.yaml`,
    `${directory}.yml`,
    ...nested.sort().map((file) => join(directory, file)),
  ].filter((file) => /[/\\][^./\\][^/\\]*\.ya?ml$/i.test(file) && existsSync(file));
}

/** The file's content if it fits the schema. Otherwise its faults are added to `problems`. */
export function readYaml<T>(file: string, schema: z.ZodType<T>, problems: Problem[]): T | undefined {
  let content: unknown;
  try {
    content = load(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (error) {
    const line = error instanceof YAMLException ? (error.mark?.line ?? 0) + 1 : 1;
    const [message = ''] = (error as Error).message.split('\n');
    problems.push({
      file,
      line,
      field: '',
      message:
        (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
          ? 'Save the file as UTF-8'
          : message,
    });
    return undefined;
  }
  const result = schema.safeParse(content);
  for (const issue of result.error?.issues ?? []) {
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    problems.push(problemAt({ file, path }, issue.message));
  }
  return result.data;
}
