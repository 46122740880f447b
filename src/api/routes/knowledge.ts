import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { Day } from '../../domain/choices.js';
import { shanghaiDate } from '../../domain/dates.js';
import { withoutMessage } from '../../domain/errors.js';
import { Rebuilt, ShelvedRegulation } from '../../domain/knowledge.js';
import { Passage, SharedKind } from '../../domain/passage.js';
import { inForce } from '../../domain/regulation.js';
import { listOf, Page, pageOf } from '../fields.js';
import { notFound } from '../problem.js';
import { route } from '../route.js';
import { startedReplies, Wait } from '../waiting.js';

const Kinds = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .pipe(z.array(SharedKind).min(1))
  .describe(`Some of ${SharedKind.options.join(', ')}, separated by commas.`);

export const knowledgeRoutes = [
  route({
    method: 'get',
    path: '/v1/knowledge/regulations',
    name: 'listRegulations',
    summary: 'The register of regulations, and which have been imported',
    access: 'submitter',
    query: Page,
    replies: { 200: { description: 'A page of regulations.', json: listOf(ShelvedRegulation) } },
    async handle({ services: { store, rulebook }, query }) {
      const imported = new Map((await store.knowledge.list()).map(({ id, regulation }) => [regulation, id]));
      const regulations = rulebook.library.regulations.map((regulation) => ({
        ...regulation,
        inForce: inForce(regulation, shanghaiDate()),
        documentId: imported.get(regulation.id) ?? null,
      }));
      return pageOf(query, regulations);
    },
  }),

  route({
    method: 'get',
    path: '/v1/knowledge/passages',
    name: 'listPassages',
    summary: "Browse a regulation's articles, a document's sections, the glossary or the starter cases",
    access: 'submitter',
    query: Page.extend({
      regulation: z.string().max(200).optional(),
      documentId: z.uuid().optional(),
      kind: Kinds.optional(),
    }),
    replies: { 200: { description: 'A page of passages.', json: listOf(Passage) } },
    async handle({ services: { store, retriever, rulebook }, query }) {
      const { regulation, documentId, kind: kinds } = query;
      const all = await (documentId
        ? store.knowledge.passagesIn(documentId)
        : retriever.shelved(rulebook.library));
      const wanted = all
        .filter((passage) => !regulation || passage.regulation === regulation)
        .filter((passage) => kinds?.some((kind) => kind === passage.kind) ?? true);
      if (regulation) wanted.sort((a, b) => (a.article ?? 0) - (b.article ?? 0));
      return pageOf(query, wanted);
    },
  }),

  route({
    method: 'get',
    path: '/v1/knowledge/passages/:id',
    name: 'getPassage',
    summary: "A passage as it stands now. An article's id is REGULATION%23NUMBER",
    access: 'submitter',
    replies: { 200: { description: 'The passage.', json: Passage } },
    async handle({ services: { retriever, rulebook }, id }) {
      const passage = (await retriever.shelved(rulebook.library)).find((each) => each.id === id);
      if (!passage) throw notFound('passage');
      return passage;
    },
  }),

  route({
    method: 'get',
    path: '/v1/knowledge/search',
    name: 'searchKnowledge',
    summary: 'Search as reviews and answers do. Nothing comes back when nothing is relevant',
    access: 'submitter',
    query: z.object({
      q: z.string().trim().min(1).max(2000),
      kind: Kinds.default(['article', 'document', 'term']),
      limit: z.coerce.number<number>().int().min(1).max(100).default(10),
      asOf: Day.optional().describe('The date on which a regulation must be in force. Today unless given.'),
    }),
    replies: { 200: { description: 'The passages, best first.', json: listOf(Passage) } },
    async handle({ services: { retriever, rulebook }, query: { q, kind: kinds, limit, asOf } }) {
      const scope = { asOf: asOf ?? shanghaiDate(), product: null, channel: null };
      const items = await retriever.search({ query: q, kinds, limit, library: rulebook.library, scope });
      return { items, nextCursor: null };
    },
  }),

  route({
    method: 'post',
    path: '/v1/knowledge/reindex',
    name: 'reindex',
    summary: 'Build the search index afresh from the store, or join the rebuild that is under way',
    access: 'admin',
    query: Wait,
    replies: startedReplies(Rebuilt),
    async handle({ services: { retriever, rulebook, log }, query, signal, response }): Promise<Rebuilt> {
      const rebuilding = retriever.rebuild(rulebook.library);
      rebuilding.catch((error: unknown) =>
        log.warn({ error: withoutMessage(error) }, 'The index was not rebuilt'),
      );
      const waited = sleep((query.wait ?? 0) * 1000, null, { signal }).catch(() => null);
      const built = await Promise.race([rebuilding, waited]);
      response.status(built ? 200 : 202);
      return built ?? { passages: null };
    },
  }),
];
