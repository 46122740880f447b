import { type Decision, DECISION_NAMES, SignedVerdict } from '../../domain/decision.js';
import { InputError } from '../../domain/errors.js';
import type { Review } from '../../domain/review.js';
import { withService } from '../client.js';
import { print, printJson } from '../output.js';

interface Flags {
  json?: boolean;
  opinion?: string;
  accept?: string[];
  dismiss?: string[];
  supersedes?: string;
}

/** A finding goes by its id, its number in the report, or its rule, which is what `cpir review` prints. */
function findingIdOf({ findings }: Review, given: string): string {
  const named = given.normalize('NFKC').trim();
  const ids = findings.flatMap(({ id, ruleId }, index) =>
    [id, ruleId, String(index + 1)].includes(named) ? id : [],
  );
  const [id] = ids;
  if (id && ids.length === 1) return id;
  const choices = (id ? ids : findings.map((finding) => finding.id)).join(', ') || 'none';
  throw new InputError(
    'invalid',
    `"${given}" names ${id ? 'several findings' : 'no finding'}. There are: ${choices}.`,
  );
}

export async function sign(id: string, named: string, flags: Flags): Promise<void> {
  const { json, opinion, accept = [], dismiss = [], supersedes } = flags;
  const verdict = SignedVerdict.options.find((each) => named === each || named === DECISION_NAMES[each]);
  if (!verdict) throw new InputError('invalid', 'verdict: use pass, revise or reject.');
  const dismissals = dismiss.map((given) => {
    const [, finding, reason] = /^(.+?)[=＝](.*\S.*)$/s.exec(given) ?? [];
    if (!finding) throw new InputError('invalid', '--dismiss: give a reason, as in 2=与合同一致.');
    return { finding, action: 'dismissed', reason };
  });

  await withService(async (client) => {
    const path = `/v1/reviews/${encodeURIComponent(id)}`;
    const review = await client.call<Review>(path);
    const rulings = [...accept.map((finding) => ({ finding, action: 'accepted' })), ...dismissals].map(
      ({ finding, ...ruling }) => ({ findingId: findingIdOf(review, finding), ...ruling }),
    );
    const signing = { verdict, opinion, rulings, supersedes, attempt: review.attempt };
    const decision = await client.call<Decision>(`${path}/decision`, { json: signing });
    if (json) printJson(decision);
    else print(`${decision.reviewer} signed ${DECISION_NAMES[verdict]}. The decision is ${decision.id}.`);
  });
}
