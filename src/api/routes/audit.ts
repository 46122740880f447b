import { AuditEntry } from '../../domain/audit.js';
import { listOf, Page, paged, Word } from '../fields.js';
import { Filter, timesOf } from '../filters.js';
import { route } from '../route.js';

export const auditRoutes = [
  route({
    method: 'get',
    path: '/v1/audit',
    name: 'listAuditEntries',
    summary: 'The audit log, newest first',
    access: 'admin',
    query: Page.extend({
      action: Word.optional(),
      actor: Word.optional(),
      subject: Word.optional(),
      since: Filter.shape.since.describe('The first day, in Asia/Shanghai.'),
      until: Filter.shape.until,
    }),
    replies: { 200: { description: 'A page of entries.', json: listOf(AuditEntry) } },
    handle: ({ services, query }) =>
      paged(
        query,
        (paging) => services.store.audit.list({ ...query, ...timesOf(query) }, paging),
        (entry) => entry,
      ),
  }),
];
