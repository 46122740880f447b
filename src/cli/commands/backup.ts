import { opening } from '../../runtime/parts.js';
import { readSettings } from '../../runtime/settings.js';
import { backUp, type Contents, restoreFrom } from '../../store/backup.js';
import { print, printJson } from '../output.js';

interface Options {
  json?: boolean;
}

const summary = ({ runs = 0, decisions = 0, files = 0, users = 0 }: Contents) =>
  `reviews and answers ${runs}, signed decisions ${decisions}, files ${files}, users ${users}`;

export async function backup(file: string, { json }: Options): Promise<void> {
  const rows = await opening(readSettings(), (database) => backUp(database, file));
  if (json) printJson({ file, rows });
  else print(`Backed up to ${file}: ${summary(rows)}.`);
}

export async function restore(file: string, { json }: Options): Promise<void> {
  const rows = await opening(readSettings(), (database) => restoreFrom(file, database));
  if (json) printJson({ file, rows });
  else print(`Restored from ${file}: ${summary(rows)}.`);
}
