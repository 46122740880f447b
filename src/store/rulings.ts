import type { Category } from '../domain/category.js';
import type { Decision, Ruling } from '../domain/decision.js';
import type { Finding } from '../domain/finding.js';
import { fromJson, type Json, toJson } from './columns.js';
import { chunksOf, type Database } from './database.js';

declare module './tables.js' {
  interface Tables {
    /** What the decisions in force say, a row for each finding, so that it can be asked by rule. */
    rulings: {
      runId: string;
      position: number;
      /** Null for a finding that the reviewer added. */
      ruleId: string | null;
      category: Category;
      action: Ruling['action'] | 'added' | 'unruled';
      signedAt: string;
      title: Json<string> | null;
      quote: Json<string | null>;
      reason: Json<string | null>;
    };
  }
}

/** Puts a decision's rulings in place of those that it supersedes. */
export async function indexRulings(db: Database, runId: string, decision: Decision, findings: Finding[]) {
  const rulings = new Map(decision.rulings.map((ruling) => [ruling.findingId, ruling]));
  const ruled = findings.map(({ id, ruleId, category, title, quote }) => {
    const { action, reason } = rulings.get(id) ?? { action: 'unruled' as const, reason: null };
    return { ruleId, category, action, title: toJson(title), quote: toJson(quote), reason: toJson(reason) };
  });
  const added = decision.added.map(({ category, quote, explanation }) => ({
    category,
    action: 'added' as const,
    quote: toJson(quote),
    reason: toJson<string | null>(explanation),
  }));
  const { signedAt } = decision;
  const rows = [...ruled, ...added].map((row, position) => ({
    ...{ runId, position, signedAt, ruleId: null, title: null },
    ...row,
  }));
  await db.deleteFrom('rulings').where('runId', '=', runId).execute();
  for (const chunk of chunksOf(rows)) await db.insertInto('rulings').values(chunk).execute();
}

export function rulingsIn(db: Database) {
  return {
    /** Rulings on these rules, and findings that reviewers added in these categories, newest first. */
    async rulingsOn({ ruleIds, categories }: { ruleIds: string[]; categories: Category[] }, limit: number) {
      if (ruleIds.length + categories.length === 0) return [];
      const newest = db
        .selectFrom('rulings')
        .selectAll()
        .where('action', '!=', 'unruled')
        .where((row) =>
          row.or([
            ...(ruleIds.length > 0 ? [row('ruleId', 'in', ruleIds)] : []),
            ...categories.map((category) => row('ruleId', 'is', null).and('category', '=', category)),
          ]),
        )
        .orderBy('signedAt', 'desc')
        .limit(limit);
      const rows = await db
        .selectFrom(newest.as('newest'))
        .innerJoin('runs', 'runs.id', 'newest.runId')
        .innerJoin('decisions', 'decisions.id', 'runs.decisionId')
        .select(['newest.runId as reviewId', 'ownerId', 'ruleId', 'category', 'action', 'quote', 'reason'])
        .select('content')
        .orderBy('signedAt', 'desc')
        .execute();
      return rows.map(({ content, action, quote, reason, ...row }) => {
        const { opinion, reviewer, signedAt } = fromJson(content);
        const words = { quote: fromJson(quote), reason: fromJson(reason), opinion };
        return { ...row, action: action as Exclude<typeof action, 'unruled'>, ...words, reviewer, signedAt };
      });
    },
  };
}
