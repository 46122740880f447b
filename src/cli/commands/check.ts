import { checkLibrary, problemLine } from '../../knowledge/library.js';
import { checkReference } from '../../knowledge/reference.js';
import { ruleFolders } from '../../runtime/library.js';
import { readSettings } from '../../runtime/settings.js';
import { EXIT, print, printable, printJson } from '../output.js';

export function check(folder: string | undefined, flags: { json?: boolean }): Promise<void> {
  const folders = ruleFolders({ ...readSettings(), ...(folder !== undefined && { CPIR_RULES_DIR: folder }) });
  const problems = [...checkLibrary(folders), ...checkReference(folders)];
  if (flags.json) printJson({ folders, problems });
  else if (problems.length > 0) print(printable(problems.map(problemLine).join('\n')));
  else print(`No problems in ${folders.join(' or ')}.`);
  if (problems.length > 0) process.exitCode = EXIT.verdict;
  return Promise.resolve();
}
