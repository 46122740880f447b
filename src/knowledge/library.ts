import { fileURLToPath } from 'node:url';
import { InputError } from '../domain/errors.js';
import type { Library } from '../domain/rule.js';
import { assemble } from './library-assembly.js';
import { exampleProblems, patternProblems } from './library-checks.js';
import type { Problem } from './library-files.js';
import { preparedLibrary } from './library-prepared.js';

export type { Problem };

/** The library that ships with CPIR. A firm's own folder goes after it: `[PACKAGED_KNOWLEDGE, folder]`. */
export const PACKAGED_KNOWLEDGE = fileURLToPath(new URL('../../knowledge', import.meta.url));

export const problemLine = ({ file, line, field, message }: Problem) =>
  `${file}:${line}: ${field ? `${field}: ` : ''}${message}`;

/** Throws an `InputError` that lists the faults if a file is broken. Examples are run only by `checkLibrary`. */
export function loadLibrary(folders: string[] = [PACKAGED_KNOWLEDGE]): Library {
  const ours = folders.every((folder) => folder === PACKAGED_KNOWLEDGE);
  const prepared = ours && preparedLibrary(PACKAGED_KNOWLEDGE);
  if (prepared) return prepared;
  const assembly = assemble(folders);
  // The tests read the packaged patterns, so a command that uses them alone need not read them twice.
  const trusted = assembly.problems.length > 0 || ours;
  const problems = trusted ? assembly.problems : patternProblems(assembly);
  if (problems.length > 0)
    throw new InputError('invalid', ['The rule library is broken:', ...problems.map(problemLine)].join('\n'));
  return assembly.library;
}

/** Faults of form come first, then of patterns, then of examples, since each stage needs the one before. */
export function checkLibrary(folders: string[] = [PACKAGED_KNOWLEDGE]): Problem[] {
  const assembly = assemble(folders);
  if (assembly.problems.length > 0) return assembly.problems;
  const problems = patternProblems(assembly);
  return problems.length > 0 ? problems : exampleProblems(assembly);
}
