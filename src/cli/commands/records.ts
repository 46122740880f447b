import colours from 'picocolors';
import type { RecordTable } from '../../domain/knowledge.js';
import { everything, formOf, withService } from '../client.js';
import { readLocal } from '../files.js';
import { theOneNamed } from '../named.js';
import { print, printable, printJson } from '../output.js';

const RECORDS = '/v1/records';

interface Flags {
  json?: boolean;
}

const tableLine = ({ id, name, rows, columns }: RecordTable) =>
  `${colours.dim(id)}  ${printable(`${name}  ${rows} rows  (${columns.join('、')})`)}`;

export async function importRecords(path: string, flags: Flags & { name?: string; sheet?: string }) {
  const { json, ...fields } = flags;
  const form = formOf([await readLocal(path)], fields);
  const table = await withService((client) => client.call<RecordTable>(RECORDS, { form }));
  if (json) printJson(table);
  else print(tableLine(table));
  if (table.unknownUsernames.length > 0)
    console.error(
      colours.yellow('warning:'),
      printable(`No user is named ${table.unknownUsernames.join(', ')} yet.`),
    );
}

export async function listRecords({ json }: Flags): Promise<void> {
  const items = await withService((client) => everything<RecordTable>(client, RECORDS));
  if (json) items.forEach(printJson);
  else print(items.map(tableLine).join('\n') || 'No table has been uploaded.');
}

export async function removeRecords(wanted: string, { json }: Flags): Promise<void> {
  const removed = await withService(async (client) => {
    const table = theOneNamed(wanted, await everything<RecordTable>(client, RECORDS), ({ name }) => [name]);
    await client.send(`${RECORDS}/${table.id}`, { method: 'DELETE' });
    return table;
  });
  if (json) printJson(removed);
  else print(`Removed ${printable(removed.name)}.`);
}
