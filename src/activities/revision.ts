import type { Finding } from '../domain/finding.js';
import type { Outcome } from '../domain/review.js';
import { doubtAbout } from '../domain/verdict.js';
import { compareVersions } from '../knowledge/revision.js';
import type { ReviewWork } from './screen.js';

const stillThere = (finding: Finding) =>
  doubtAbout(
    finding,
    'earlier_finding_unchanged',
    `前一稿因“${finding.title}”被指出，这句话没有改动，本次却未被指出，请人工判断。`,
  );

/** Holds the findings against those of the review that this one revises, if it revises one. */
export async function againstLastRound(
  { store, run }: ReviewWork,
  findings: Finding[],
  isCleared: (finding: Finding) => boolean,
): Promise<Pick<Outcome, 'changes' | 'diff' | 'doubts'>> {
  const { revisionOf, excerpt } = run.request;
  const earlier = revisionOf && (await store.reviews.find(revisionOf));
  if (!earlier) return { changes: null, diff: null, doubts: [] };

  const rulings = earlier.decision?.rulings ?? [];
  const dismissed = new Set(
    rulings.flatMap(({ action, findingId }) => (action === 'dismissed' ? findingId : [])),
  );
  // A model's finding that was dismissed needs no fixing, and an excerpt cannot show that a notice was added.
  const standing = (earlier.result?.findings ?? [])
    .filter(({ id, source }) => source === 'rule' || !dismissed.has(id))
    .filter(({ quote }) => quote !== null || !excerpt);
  const { overlooked, ...compared } = compareVersions(
    { text: earlier.text, findings: standing },
    { text: run.text, findings },
    isCleared,
  );
  return { ...compared, doubts: overlooked.map(stillThere) };
}
