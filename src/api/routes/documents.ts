import { z } from 'zod';
import { readForImport } from '../../documents/importing.js';
import { InputError } from '../../domain/errors.js';
import { Imported, KnowledgeDocument } from '../../domain/knowledge.js';
import { audited } from '../audit.js';
import { listOf, Page, pageById } from '../fields.js';
import { notFound } from '../problem.js';
import { type Call, route, type Uploaded } from '../route.js';

async function importFile(call: Call, file: Uploaded, earlier: KnowledgeDocument[]) {
  const { store, rulebook } = call.services;
  const { unread, ...read } = await readForImport(file, rulebook.library.regulations);
  if (!read.regulation && earlier.some(({ name, regulation }) => name === read.name && !regulation))
    throw new InputError('conflict', `${read.name}: another of these files has the same name. Rename one.`);
  return store.transaction(async (records) => {
    const details = { regulation: read.regulation, passages: read.passages.length };
    await audited(call, 'document.imported', read.name, details, records);
    return { ...(await records.knowledge.put(read)), unread };
  });
}

async function importFiles(call: Call): Promise<Imported> {
  let items: Imported['items'] = [];
  const faults: { name: string; error: InputError }[] = [];
  for (const file of call.upload?.files ?? []) {
    try {
      const item = await importFile(call, file, items);
      items = [...items.filter(({ regulation }) => !regulation || regulation !== item.regulation), item];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ name: file.name, error });
    }
  }
  const refused = faults.map(({ name, error }) => ({ name, code: error.problem, message: error.message }));
  const [first] = refused;
  if (first && items.length === 0)
    throw new InputError(first.code, refused.map(({ message }) => message).join('\n'));
  return { items, refused };
}

export const documentRoutes = [
  route({
    method: 'post',
    path: '/v1/knowledge/documents',
    name: 'importDocuments',
    summary: "Import regulations or the firm's own files. Importing one again replaces it",
    access: 'admin',
    form: z.strictObject({}),
    manyFiles: true,
    replies: { 201: { description: 'What was imported, and what was refused.', json: Imported } },
    async handle(call) {
      const imported = await importFiles(call);
      call.response.status(201);
      return imported;
    },
  }),

  route({
    method: 'get',
    path: '/v1/knowledge/documents',
    name: 'listDocuments',
    summary: 'The imported documents, oldest first',
    access: 'submitter',
    query: Page,
    replies: { 200: { description: 'A page of documents.', json: listOf(KnowledgeDocument) } },
    handle: async ({ services, query }) => pageById(query, await services.store.knowledge.list()),
  }),

  route({
    method: 'delete',
    path: '/v1/knowledge/documents/:id',
    name: 'removeDocument',
    summary: "Remove a document. A regulation's articles go back to their summaries",
    access: 'admin',
    replies: { 204: { description: 'It is gone.' } },
    async handle(call) {
      await call.services.store.transaction(async (records) => {
        const name = await records.knowledge.remove(call.id);
        if (name === undefined) throw notFound('document');
        await audited(call, 'document.removed', name, {}, records);
      });
      call.response.status(204).end();
    },
  }),
];
