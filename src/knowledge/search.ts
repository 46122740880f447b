import { articleId, type Passage, type PassageKind, type Search } from '../domain/passage.js';
import { inForce } from '../domain/regulation.js';
import { citationsFor, ruleApplies } from '../domain/rule.js';
import type { Embedded } from './embedder.js';
import type { Query } from './query.js';
import { type Candidate, interleave, withCited, withFit } from './ranking.js';
import { type createMatcher, following, relevant } from './relevance.js';
import type { SearchIndex, Shelf } from './search-index.js';
import type { createShelves } from './shelves.js';
import { articlesNamed, doubtAbout } from './subject.js';

/** A search with its query read, and the means to answer it. */
interface Enquiry extends Omit<Search, 'query'> {
  query: Query;
  embedded: Embedded | undefined;
  index: SearchIndex;
  shelf: ReturnType<typeof createShelves>;
  match: ReturnType<typeof createMatcher>;
}

/** An index is asked for at least this many, since some will be turned away. */
const CANDIDATES = 30;
const ON_RULES_SHELF: PassageKind[] = ['rule', 'case'];

async function look(
  enquiry: Enquiry,
  shelf: Shelf,
  kinds: PassageKind[],
  without: string[],
): Promise<Candidate[]> {
  const { query, embedded, index, match, nearest, library } = enquiry;
  const limit = Math.max(enquiry.limit, CANDIDATES);
  const hits = await index.find(shelf, {
    keywords: query.keywords,
    vector: embedded?.vector ?? null,
    kinds,
    without,
    limit,
  });
  const doubt = nearest ? () => 0 : doubtAbout(query.text, library.regulations);
  const farthest = Math.min(1, ...hits.map(({ cosine }) => cosine ?? 1));
  return hits.flatMap(({ at, cosine }) => {
    const entry = shelf.entries[at];
    if (!entry) return [];
    const closeness = embedded?.space.closeness(cosine ?? farthest) ?? null;
    return { passage: entry.passage, match: match(query, entry, closeness, doubt(entry)) };
  });
}

const floored = ({ nearest }: Enquiry, candidates: Candidate[]) =>
  nearest ? candidates : relevant(candidates);

/** The rules and cases asked for, and in a search for articles the rules that may lead to them. */
async function findRules(enquiry: Enquiry): Promise<Candidate[]> {
  const { kinds, library, scope, embedded } = enquiry;
  const wanted = ON_RULES_SHELF.filter(
    (kind) => kinds.includes(kind) || (kind === 'rule' && kinds.includes('article')),
  );
  if (wanted.length === 0) return [];
  const idle = library.rules.filter((rule) => !ruleApplies(rule, library, scope)).map(({ id }) => id);
  return floored(enquiry, await look(enquiry, await enquiry.shelf('rules', library, embedded), wanted, idle));
}

/** Each kind is ranked apart, or the summaries' everyday wording would crowd out the firm's own files. */
async function findKnowledge(enquiry: Enquiry, kind: PassageKind, rules: Candidate[]): Promise<Candidate[]> {
  const { query, library, scope, embedded } = enquiry;
  const shelf = await enquiry.shelf('knowledge', library, embedded);
  const lapsed = library.regulations.filter((each) => !inForce(each, scope.asOf)).map(({ id }) => id);
  const found = await look(enquiry, shelf, [kind], lapsed);
  if (kind !== 'article') return floored(enquiry, found);

  const articles = (ids: string[]) =>
    ids
      .flatMap((id) => shelf.byId.get(id)?.passage ?? [])
      .filter(({ regulation }) => !lapsed.includes(regulation ?? ''));
  const citedBy = ({ id }: Passage) =>
    articles(
      library.rules
        .filter((rule) => rule.id === id)
        .flatMap((rule) => citationsFor(rule, library, scope))
        .map(({ regulation, article }) => articleId(regulation, article)),
    );
  // A rule that fits shows that the question is about the law, however it is worded.
  const ranked =
    rules.length > 0 ? withCited(withFit(found), rules, citedBy) : withFit(floored(enquiry, found));
  // An article asked for by number goes first, level with the best of the rest. No other stands in for it.
  const numbered = articlesNamed(query.text, library.regulations);
  const named = new Set(articles(numbered));
  if (numbered.length > 0 && named.size === 0) return [];
  const match = Math.max(1, ...[...ranked, ...rules].map((candidate) => candidate.match));
  return [
    ...[...named].map((passage) => ({ passage, match })),
    ...ranked.filter(({ passage }) => !named.has(passage)),
  ];
}

export async function search(enquiry: Enquiry): Promise<Passage[]> {
  const { kinds, limit, nearest } = enquiry;
  const rules = await findRules(enquiry);
  const others = [...new Set(kinds)].filter((kind) => !ON_RULES_SHELF.includes(kind));
  const rankings = await Promise.all(others.map((kind) => findKnowledge(enquiry, kind, rules)));
  const merged = [...rankings, rules.filter(({ passage }) => kinds.includes(passage.kind))].reduce(
    interleave,
  );
  return (nearest ? merged : following(merged)).slice(0, limit).map(({ passage }) => passage);
}
