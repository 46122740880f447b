import type { Category } from '../domain/category.js';
import { shanghaiDate } from '../domain/dates.js';
import type { Precedent } from '../domain/precedent.js';
import { maySee, type User } from '../domain/user.js';
import { sharedWith } from '../knowledge/shared-wording.js';
import type { Records } from './store.js';

/** Some wording, and the rule that it may breach. An omission has no quote. */
export interface Wording {
  ruleId: string;
  category: Category;
  quote: string | null;
}

/** For each rule, so a search costs the same after ten years of decisions as after one. */
const RULINGS_COMPARED = 500;
const ALIKE = 0.5;

/**
 * Finds how the firm ruled on like wording under the same rule, closest first and then newest. This is the only
 * way from other people's decisions to a user or to a model in her run, and it withholds what she may not see.
 * A reviewer's reason goes with the copy, which it often repeats.
 */
export function precedentsFor({ decisions }: Pick<Records, 'decisions'>, user: User, apartFrom: string) {
  const read = new Map<string, ReturnType<typeof decisions.rulingsOn>>();

  return async ({ ruleId, category, quote }: Wording): Promise<Precedent[]> => {
    const rulings =
      read.get(ruleId) ??
      decisions.rulingsOn({ ruleIds: [ruleId], categories: [category] }, RULINGS_COMPARED);
    read.set(ruleId, rulings);
    const likeness = sharedWith(quote ?? '');
    const closeness = (other: { ruleId: string | null; quote: string | null }) =>
      other.quote === null ? Number(other.ruleId === ruleId) : likeness(other.quote);
    return (await rulings)
      .filter(({ reviewId }) => reviewId !== apartFrom)
      .map((ruling) => ({ ...ruling, closeness: closeness(ruling) }))
      .filter((ruling) => ruling.closeness >= ALIKE)
      .sort((a, b) => b.closeness - a.closeness)
      .map(({ ownerId, action, signedAt, reviewId, reviewer, reason, opinion, ...ruled }) => ({
        illustrative: false,
        withheld: !maySee(user, ownerId),
        ruleId: ruled.ruleId,
        ruling: action,
        ...(maySee(user, ownerId)
          ? { quote: ruled.quote, reason: reason ?? opinion, reviewId, reviewer }
          : { quote: null, reason: null, reviewId: null, reviewer: null }),
        signedOn: shanghaiDate(new Date(signedAt)),
      }));
  };
}
