import { useSessionStorage } from '@mantine/hooks';
import type { AddedFinding, Decision, Ruling, SignedVerdict } from '#src/domain/decision.js';
import type { Review } from '#src/domain/review.js';
import { useSession } from '../login/session.js';
import type { Item } from '../review/review.js';

/** A decision before it is signed. `supersedes` is the one that was in force when she began. */
interface Sheet extends Pick<Decision, 'rulings' | 'added' | 'supersedes'> {
  verdict?: SignedVerdict;
  opinion?: string;
}

export type GivenRuling = Pick<Ruling, 'action'> & Partial<Omit<Ruling, 'findingId'>>;

export function withRulings(rulings: Ruling[], items: Item[], given: GivenRuling): Ruling[] {
  const ids = new Set(items.flatMap(({ finding }) => finding?.id ?? []));
  return [
    ...rulings.filter(({ findingId }) => !ids.has(findingId)),
    ...[...ids].map((findingId) => ({
      findingId,
      reason: null,
      explanation: null,
      suggestion: null,
      ...given,
    })),
  ];
}

/** Kept in the tab's own storage, so that neither a reload nor an expired login loses her work. */
export function useDraft({ id, attempt, submitter, findings, decision }: Review, reviewing: boolean) {
  const { user, selfSigning } = useSession();
  const [kept, keep, discard] = useSessionStorage<Sheet | null>({
    key: `decision:${user.id}:${id}:${attempt}`,
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  const inForce = decision?.id ?? null;
  const sheet: Sheet = kept ?? {
    rulings: decision?.rulings ?? [],
    added: decision?.added ?? [],
    supersedes: inForce,
  };
  const change = (changes: Partial<Sheet>) => keep({ ...sheet, ...changes });
  const maySign = reviewing && (selfSigning || submitter !== user.username);

  return {
    ...{ sheet, maySign, change, discard },
    signed: decision !== null,
    deciding: maySign && (kept !== null || decision === null),
    /** The decision that someone else signed while she was at work. */
    overtakenBy: sheet.supersedes === inForce ? null : decision,
    begin: () => change({}),
    rule: (item: Item, given: GivenRuling) => change({ rulings: withRulings(sheet.rulings, [item], given) }),
    add: (finding: AddedFinding) => change({ added: [...sheet.added, finding] }),
    remove: ({ number }: Item) => change({ added: sheet.added.toSpliced(number - findings.length - 1, 1) }),
  };
}
export type Draft = ReturnType<typeof useDraft>;
