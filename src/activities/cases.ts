import { type Passage, plainPassage } from '../domain/passage.js';
import { type Precedent, PRECEDENT_RULING_NAMES, tallyOf } from '../domain/precedent.js';
import type { Rule } from '../domain/rule.js';
import type { Scope } from '../domain/scope.js';
import { screenerFor } from '../knowledge/screeners.js';
import { precedentsFor } from '../store/precedents.js';
import type { Work } from './context.js';

const RULES_FOLLOWED = 3;
const RULINGS_QUOTED = 3;
const MAX_REASON_LENGTH = 200;

function rulingsPassage({ id, title }: Rule, precedents: Precedent[]): Passage {
  const { upheld, dismissed } = tallyOf(precedents);
  const quoted = precedents.filter(({ withheld }) => !withheld).slice(0, RULINGS_QUOTED);
  const lines = quoted.map(({ signedOn, quote, ruling, reason }) => {
    const wording = quote === null ? '' : `“${quote.slice(0, MAX_REASON_LENGTH)}”`;
    return `${signedOn ?? ''} ${wording}${PRECEDENT_RULING_NAMES[ruling]}：${reason?.slice(0, MAX_REASON_LENGTH) ?? ''}`;
  });
  const tally = `对类似表述，审核人认定违规 ${upheld} 次，认定不违规 ${dismissed} 次。`;
  return plainPassage('case', `rulings#${id}`, `本机构以往的裁定：${title}`, [tally, ...lines].join('\n'));
}

/** The firm's rulings on like wording, under the rules that fit it, as far as the run's owner may see them. */
export async function rulingsLike(work: Work, query: string, scope: Scope): Promise<Passage[]> {
  const { store, retriever, library, run } = work;
  const owner = await store.users.find(run.ownerId);
  if (!owner) return [];
  const { findings } = screenerFor(library).screen({ text: query, ...scope, excerpt: true });
  const near = await retriever.search({
    query,
    kinds: ['rule'],
    limit: RULES_FOLLOWED,
    library,
    scope,
    nearest: true,
  });
  const ids = new Set([
    ...findings.slice(0, RULES_FOLLOWED).map(({ ruleId }) => ruleId),
    ...near.map(({ id }) => id),
  ]);
  const precedents = precedentsFor(store, owner, run.id);
  const passages: Passage[] = [];
  // A finding that a reviewer added has a category and no rule, so it is told under the first rule only.
  const categories = new Set<string>();
  for (const rule of [...ids].flatMap((id) => library.rules.find((each) => each.id === id) ?? [])) {
    const alike = await precedents({ ruleId: rule.id, category: rule.category, quote: query });
    const untold = alike.filter(({ ruleId }) => ruleId !== null || !categories.has(rule.category));
    categories.add(rule.category);
    if (untold.length > 0) passages.push(rulingsPassage(rule, untold));
  }
  return passages;
}
