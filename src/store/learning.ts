import { sql } from 'kysely';
import type { RuleRecord } from '../domain/learning.js';
import type { KeptCall } from '../evaluation/training.js';
import { fromJson, type Json } from './columns.js';
import type { Database } from './database.js';

const REASONS = 3;

const countOf = (action: string) => sql<number>`count(*) filter (where action = ${sql.lit(action)})`;

/** What signed decisions have to teach. */
export function learningIn(db: Database) {
  return {
    /** For decisions signed from `since` up to but not including `until`. The most dismissed come first. */
    async ruleRecords({ since, until }: { since?: string | undefined; until?: string | undefined }) {
      let rulings = db.selectFrom('rulings');
      if (since) rulings = rulings.where('signedAt', '>=', since);
      if (until) rulings = rulings.where('signedAt', '<', until);
      const tallies = await rulings
        .select(({ fn }) => ['ruleId', fn.countAll<number>().as('raised')])
        .select([countOf('accepted').as('accepted'), countOf('edited').as('edited')])
        .select(countOf('dismissed').as('dismissed'))
        .where('ruleId', 'is not', null)
        .$narrowType<{ ruleId: string }>()
        .groupBy('ruleId')
        .orderBy('dismissed', 'desc')
        .orderBy('raised', 'desc')
        .orderBy('ruleId')
        .execute();

      const records: RuleRecord[] = [];
      for (const tally of tallies) {
        const ofRule = rulings.select(['title', 'reason']).where('ruleId', '=', tally.ruleId);
        const latest = await ofRule
          .where('action', '=', 'dismissed')
          .orderBy('signedAt', 'desc')
          .limit(50)
          .execute();
        const { title } = latest[0] ?? (await ofRule.limit(1).executeTakeFirst()) ?? { title: null };
        records.push({
          ...tally,
          title: fromJson(title) ?? tally.ruleId,
          dismissalRate: tally.dismissed / tally.raised,
          reasons: [...new Set(latest.flatMap(({ reason }) => fromJson(reason) ?? []))].slice(0, REASONS),
        });
      }
      return records;
    },

    /** The model calls in a journal, in order, less those that a replay discarded. */
    async modelCalls(journalId: string): Promise<KeptCall[]> {
      const rows = await db
        .selectFrom('journal')
        .select('content')
        .where('journalId', '=', journalId)
        .where('model', 'is not', null)
        .where('inputHash', 'is not', null)
        .orderBy('id')
        .execute();
      return rows.map(({ content }) => fromJson(content as Json<KeptCall>));
    },
  };
}
