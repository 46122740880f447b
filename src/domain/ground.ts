import { findingId, type Span } from './finding.js';

/** One finding that the model submitted, reduced by an activity to what can be checked. */
export interface Proposal {
  /** The journal entry of the submission, and the finding's place in it. */
  entry: string;
  index: number;
  /** Null when the quote is not in the copy. */
  span: Span | null;
  /** Null unless the library has such a rule. */
  ruleId: string | null;
  /** Whether the rule governs this product and channel on the review's date. */
  applies: boolean;
  /** Whether a rule hit already reports this. */
  known: boolean;
  /** Whether screening saw the rule's own wording here, and let it pass as a denial or a warning. */
  excused: boolean;
}

export type Fate =
  | { fate: 'finding' }
  | { fate: 'withdrawn' | 'disputed'; reflection: string }
  | {
      fate: 'doubt';
      reason: 'no_such_rule' | 'rule_not_retrieved' | 'rule_not_applicable' | 'excused_in_context';
    }
  | { fate: 'dropped'; reason: 'quote_not_in_copy' | 'already_reported' };

export type Judged = Proposal & Fate;

function fateOf({ span, ruleId, applies, known, excused }: Proposal, shown: readonly string[]): Fate {
  if (span === null) return { fate: 'dropped', reason: 'quote_not_in_copy' };
  if (known) return { fate: 'dropped', reason: 'already_reported' };
  if (ruleId === null) return { fate: 'doubt', reason: 'no_such_rule' };
  if (!applies) return { fate: 'doubt', reason: 'rule_not_applicable' };
  if (!shown.includes(ruleId)) return { fate: 'doubt', reason: 'rule_not_retrieved' };
  // Where the rules and the model disagree about the same words, a person decides.
  return excused ? { fate: 'doubt', reason: 'excused_in_context' } : { fate: 'finding' };
}

const keyOf = ({ ruleId, span, entry, index }: Proposal) =>
  span ? findingId(ruleId ?? '', span) : `${entry}/${index}`;

/**
 * The model proposes, code decides. `shown` holds the rules that were put before the model. A later
 * submission adds to the earlier ones and erases nothing; insisting on a withdrawn finding disputes it.
 */
export function ground(
  earlier: readonly Judged[],
  proposals: Proposal[],
  shown: readonly string[],
): Judged[] {
  const judged = new Map(earlier.map((each) => [keyOf(each), each]));
  for (const proposal of proposals) {
    const before = judged.get(keyOf(proposal));
    if (!before || before.fate === 'doubt')
      judged.set(keyOf(proposal), { ...proposal, ...fateOf(proposal, shown) });
    else if (before.fate === 'withdrawn') judged.set(keyOf(proposal), { ...before, fate: 'disputed' });
  }
  return [...judged.values()];
}

/** `rejected` holds indexes into the submission at `entry`. */
export function withdraw(judged: Judged[], entry: string, rejected: number[], reflection: string): Judged[] {
  return judged.map((each) =>
    each.fate === 'finding' && each.entry === entry && rejected.includes(each.index)
      ? { ...each, fate: 'withdrawn', reflection }
      : each,
  );
}
