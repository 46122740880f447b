import type { Passage, Retriever } from '../domain/passage.js';
import { type Library, ruleKind } from '../domain/rule.js';
import type { Scope } from '../domain/scope.js';

export interface Copy {
  text: string;
  /** What a model found worth checking in it, if one has read it. */
  claims: string[];
  library: Library;
  scope: Scope;
  limit: number;
}

const MAX_STRETCHES = 12;
const MAX_CLAIMS = 12;
const SHORTEST_STRETCH = 30;
/** Each rule already chosen from a category makes the next from it count for this much. */
const REPEAT = 0.4;

/** Runs of whole sentences, so that one bad line in a long text has a search to itself. */
function stretches(text: string): string[] {
  const length = Math.max(SHORTEST_STRETCH, text.length / MAX_STRETCHES);
  const found: string[] = [];
  let stretch = '';
  for (const sentence of text.split(/(?<=[。！？!?；;\n])/)) {
    stretch += sentence;
    if (stretch.length < length) continue;
    found.push(stretch);
    stretch = '';
  }
  return [...found, stretch];
}

/** The wording rules to put before the model: the nearest to each claim and stretch, spread over categories. */
export async function rulesForCopy(retriever: Retriever, copy: Copy): Promise<Passage[]> {
  const { text, claims, library, scope, limit } = copy;
  const queries = new Set(
    [...claims.slice(0, MAX_CLAIMS), ...stretches(text)].filter((query) => query.trim()),
  );
  const rankings = await Promise.all(
    [...queries].map((query) =>
      retriever.search({ query, kinds: ['rule'], limit: 30, library, scope, nearest: true }),
    ),
  );

  // An omission has no words for the model to quote, so notices are left to the screener.
  const categories = new Map(
    library.rules.filter((rule) => ruleKind(rule) !== 'notice').map(({ id, category }) => [id, category]),
  );
  const candidates = new Map<string, { passage: Passage; merit: number }>();
  for (const ranking of rankings) {
    const wording = ranking.filter(({ id }) => categories.has(id));
    for (const [rank, passage] of wording.entries()) {
      candidates.set(passage.id, {
        passage,
        merit: (candidates.get(passage.id)?.merit ?? 0) + 1 / (rank + 2),
      });
    }
  }

  const chosen: Passage[] = [];
  while (chosen.length < limit && candidates.size > 0) {
    const { passage } = [...candidates.values()].reduce((best, next) =>
      next.merit > best.merit ? next : best,
    );
    chosen.push(passage);
    candidates.delete(passage.id);
    for (const [id, rival] of candidates)
      if (categories.get(id) === categories.get(passage.id)) rival.merit *= REPEAT;
  }
  return chosen;
}
