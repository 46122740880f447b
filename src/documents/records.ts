import { parse } from 'node:path';
import { InputError } from '../domain/errors.js';
import { readTable, type Upload } from './read.js';

const USERNAME_HEADINGS = ['username', '用户名', '登录名', '账号'];

/** A table's rows by username. Rows with none, such as a total or a footnote, belong to nobody. */
export async function readRecords(file: Upload, sheet: string | undefined) {
  const table = await readTable(file, { keyHeadings: USERNAME_HEADINGS, ...(sheet && { sheet }) });
  const others = (cells: string[]) => cells.filter((_, column) => column !== table.keyColumn);
  const rows = table.rows
    .map(({ cells }) => ({ username: cells[table.keyColumn ?? 0]?.trim() ?? '', cells: others(cells) }))
    .filter(({ username }) => username !== '');
  if (rows.length === 0) throw new InputError('invalid', `${file.name}: it has no rows with a username.`);
  return { name: parse(file.name).name, columns: others(table.columns), rows };
}
