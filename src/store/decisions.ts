import type { Decision, SignedVerdict } from '../domain/decision.js';
import type { Finding } from '../domain/finding.js';
import { fromJson, type Json, toJson } from './columns.js';
import { type Database, inTransaction } from './database.js';
import { learningIn } from './learning.js';
import { indexRulings, rulingsIn } from './rulings.js';

declare module './tables.js' {
  interface RunRow {
    /** The decision in force, and its verdict. */
    decisionId: string | null;
    decided: SignedVerdict | null;
  }
  interface Tables {
    decisions: { id: string; runId: string; content: Json<Decision> };
  }
}

/** Decisions are added and read, never changed. A review points to the one in force. */
export function decisionsIn(db: Database) {
  return {
    ...rulingsIn(db),
    ...learningIn(db),

    /**
     * False if the review has been signed or replayed since it was read. One conditional write to its row
     * settles that, so of two signers, or a signer and a replay, exactly one goes through.
     */
    add: (runId: string, decision: Decision, findings: Finding[]) =>
      inTransaction(db, async (tx) => {
        const { id, verdict, supersedes, against } = decision;
        const { numUpdatedRows } = await tx
          .updateTable('runs')
          .set({ decisionId: id, decided: verdict })
          .where('id', '=', runId)
          .where('attempt', '=', against.attempt)
          .where('decisionId', supersedes === null ? 'is' : '=', supersedes)
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 0n) return false;
        await tx
          .insertInto('decisions')
          .values({ id, runId, content: toJson(decision) })
          .execute();
        await indexRulings(tx, runId, decision, findings);
        return true;
      }),

    /** Oldest first, by who superseded whom, since the clocks of two processes may differ. */
    async history(runId: string): Promise<Decision[]> {
      const rows = await db.selectFrom('decisions').select('content').where('runId', '=', runId).execute();
      const successors = new Map(
        rows.map((row) => fromJson(row.content)).map((each) => [each.supersedes, each]),
      );
      const chain: Decision[] = [];
      for (let next = successors.get(null); next; next = successors.get(next.id)) chain.push(next);
      return chain;
    },
  };
}
