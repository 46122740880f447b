import { z } from 'zod';
import { readRecords } from '../../documents/records.js';
import { RecordTable } from '../../domain/knowledge.js';
import { audited } from '../audit.js';
import { listOf, Page, pageById } from '../fields.js';
import { notFound } from '../problem.js';
import { route } from '../route.js';

const Name = z.string().trim().min(1).max(200).describe('What the table holds, such as 年假余额.');

const Rows = z.strictObject({
  name: Name,
  rows: z
    .array(
      z.object({ username: z.string() }).catchall(z.union([z.string(), z.number(), z.boolean(), z.null()])),
    )
    .min(1),
});

/** Rows sent as JSON are read as a file of them would be, so both meet the same limits. */
const asFile = ({ rows }: z.infer<typeof Rows>) => ({
  name: 'rows.jsonl',
  bytes: Buffer.from(rows.map((row) => JSON.stringify(row)).join('\n')),
});

export const personalRecordRoutes = [
  route({
    method: 'post',
    path: '/v1/records',
    name: 'importRecords',
    summary: 'Upload a table with a username column, replacing the one of the same name',
    access: 'admin',
    body: Rows,
    form: z.strictObject({ name: Name.optional(), sheet: z.string().max(200).optional() }),
    replies: { 201: { description: 'The table. Each person can ask for her own rows.', json: RecordTable } },
    async handle(call) {
      const { services, body, upload, response } = call;
      const read = await readRecords(upload?.files[0] ?? asFile(body), upload?.fields.sheet);
      const name = (upload ? upload.fields.name : body.name) ?? read.name;
      const table = await services.store.transaction(async (records) => {
        await audited(call, 'records.imported', name, { rows: read.rows.length }, records);
        return records.personalRecords.put({ ...read, name: name.normalize('NFC') });
      });
      response.status(201);
      return table;
    },
  }),

  route({
    method: 'get',
    path: '/v1/records',
    name: 'listRecords',
    summary: 'The uploaded tables, without their rows',
    access: 'admin',
    query: Page,
    replies: { 200: { description: 'A page of tables.', json: listOf(RecordTable) } },
    handle: async ({ services, query }) => pageById(query, await services.store.personalRecords.list()),
  }),

  route({
    method: 'delete',
    path: '/v1/records/:id',
    name: 'removeRecords',
    summary: 'Remove a table',
    access: 'admin',
    replies: { 204: { description: 'It is gone.' } },
    async handle(call) {
      await call.services.store.transaction(async (records) => {
        const name = await records.personalRecords.remove(call.id);
        if (name === undefined) throw notFound('table');
        await audited(call, 'records.removed', name, {}, records);
      });
      call.response.status(204).end();
    },
  }),
];
