import { sql } from 'kysely';
import type { Decision, SignedVerdict } from '../domain/decision.js';
import type { Layout, Scan, SourceFile } from '../domain/document.js';
import type { Outcome, Status } from '../domain/review.js';
import type { Terms } from '../domain/run.js';
import type { Assumed } from '../domain/scope.js';
import type { Verdict } from '../domain/verdict.js';
import { fromJson } from './columns.js';
import type { Database } from './database.js';
import { parseRun, type Run } from './runs.js';
import { idOfUserNamed } from './users.js';

export interface ReviewRequest extends Terms, Assumed {
  ref: string | null;
  instruction: string | null;
  excerpt: boolean;
  revisionOf: string | null;
  file: SourceFile | null;
  layout?: Layout;
  /** Pictures that have still to be read, the file's text without them, and the model that reads them. */
  pictures?: { scans: Scan[]; typed: string; model: string | null };
  /** The item's row in the user's own list. */
  cells?: string[];
}

export interface ReviewResult extends Outcome {
  /** The models whose replies the result rests on. A replay may have brought in a second. */
  models: string[];
  /** The file's layout once its pictures have been read. */
  layout?: Layout;
}

export type ReviewRun = Run<ReviewRequest, ReviewResult>;
export type StoredReview = ReviewRun & { submitter: string; decision: Decision | null };

export interface ReviewFilter {
  id?: string | undefined;
  ownerId?: string | undefined;
  batchId?: string | undefined;
  status?: Status | undefined;
  verdict?: Verdict | undefined;
  signed?: boolean | undefined;
  /** The verdict in force, or any of several. */
  decision?: SignedVerdict | SignedVerdict[] | undefined;
  product?: string | undefined;
  failure?: string | undefined;
  submitter?: string | undefined;
  /** Words in the copy. */
  q?: string | undefined;
  /** Times of submission: from, and up to but not including. */
  since?: string | undefined;
  until?: string | undefined;
}

export interface Paging {
  limit: number;
  /** The id of the last row already seen. Ids grow with time, and within a batch with position. */
  cursor?: string | undefined;
  order?: 'asc' | 'desc';
}

const EXACT = ['id', 'ownerId', 'batchId', 'status', 'verdict', 'product', 'failure'] as const;

/** Copy is stored as JSON, so the words are escaped alike. Folding case is half the cost, and Chinese needs none. */
function holding(words: string) {
  const pattern = `%${JSON.stringify(words).slice(1, -1).replace(/[!%_]/g, '!$&')}%`;
  return /[a-z]/i.test(words)
    ? sql<boolean>`lower(text) like lower(${pattern}) escape '!'`
    : sql<boolean>`text like ${pattern} escape '!'`;
}

export function reviewsIn(db: Database) {
  /** A page's ids come from an index alone, so only the rows that are shown are read. */
  function idsOf(filter: ReviewFilter, { limit, cursor, order = 'desc' }: Paging) {
    let query = db.selectFrom('runs').select('id').where('kind', '=', 'review');
    for (const column of EXACT) {
      const value = filter[column];
      if (value !== undefined) query = query.where(column, '=', value);
    }
    const { signed, decision, submitter, q, since, until } = filter;
    if (signed !== undefined) query = query.where('decided', signed ? 'is not' : 'is', null);
    if (decision) query = query.where('decided', 'in', [decision].flat());
    if (submitter) query = query.where('ownerId', '=', idOfUserNamed(db, submitter));
    if (q) query = query.where(holding(q));
    if (since) query = query.where('createdAt', '>=', since);
    if (until) query = query.where('createdAt', '<', until);
    if (cursor) query = query.where('id', order === 'asc' ? '>' : '<', cursor);
    return query.orderBy('id', order).limit(limit);
  }

  async function list(filter: ReviewFilter, paging: Paging): Promise<StoredReview[]> {
    const rows = await db
      .selectFrom('runs')
      .selectAll()
      .select((row) => [
        row.selectFrom('users').select('username').whereRef('users.id', '=', 'runs.ownerId').as('submitter'),
        row
          .selectFrom('decisions')
          .select('content')
          .whereRef('decisions.id', '=', 'runs.decisionId')
          .as('decision'),
      ])
      .where('id', 'in', idsOf(filter, paging))
      .orderBy('id', paging.order ?? 'desc')
      .execute();
    return rows.map((row) => ({
      ...parseRun(row),
      submitter: row.submitter ?? '',
      decision: fromJson(row.decision),
    }));
  }

  return {
    list,

    find: async (id: string): Promise<StoredReview | undefined> => (await list({ id }, { limit: 1 }))[0],

    /** Every match, oldest first, a page at a time. */
    async *pages(filter: ReviewFilter): AsyncGenerator<StoredReview[]> {
      let page: StoredReview[] = [];
      while ((page = await list(filter, { limit: 200, cursor: page.at(-1)?.id, order: 'asc' })).length > 0)
        yield page;
    },
  };
}
