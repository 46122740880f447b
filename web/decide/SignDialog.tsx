import { Checkbox, Group, Radio, Text, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { type Decision, SignedVerdict } from '#src/domain/decision.js';
import type { Review } from '#src/domain/review.js';
import { verdictOf } from '#src/domain/verdict.js';
import { post } from '../api/client.js';
import { queries, refresh } from '../api/queries.js';
import { t } from '../language.js';
import { decisionName } from '../names.js';
import { FormDialog } from '../parts/Dialog.js';
import { Notice } from '../parts/Notice.js';
import { awaitsRuling, type Item, reviewPath, stands } from '../review/review.js';
import { checksOf } from '../review/Verdict.js';
import { type Draft, withRulings } from './draft.js';

/** In Chinese whatever the page's language, like the opinion that they go into. */
const USUAL_OPINIONS: Record<SignedVerdict, string> = {
  pass: '同意发布。',
  revise: '请按所列意见修改后发布。',
  reject: '不得发布。请修改后重新送审。',
};

/** What the findings that stand come to. A pass is never offered over a doubt or a review that did not finish. */
function proposedVerdict({ status, doubts }: Review, items: Item[]) {
  const verdict = verdictOf(
    items.filter(stands).map(({ severity }) => ({ severity, disputed: null })),
    [],
  );
  const doubtful = status !== 'completed' || doubts.some(({ code }) => code !== 'disputed_finding');
  return verdict === 'needs_human' || (verdict !== 'reject' && doubtful) ? undefined : verdict;
}

interface Props {
  review: Review;
  draft: Draft;
  items: Item[];
  onClose: () => void;
}

export function SignDialog({ review, draft, items, onClose }: Props) {
  const { sheet, overtakenBy } = draft;
  const path = reviewPath(review.id);
  const verdict = sheet.verdict ?? proposedVerdict(review, items);
  const opinion = sheet.opinion ?? (verdict ? USUAL_OPINIONS[verdict] : '');
  const waiting = items.filter(awaitsRuling);
  const breached = items.some((item) => stands(item) && item.severity !== 'low');
  const gaps = checksOf(review).flatMap(([done, words]) => (done ? [] : words));
  const [overruled, setOverruled] = useState<string>();
  const blocked = overtakenBy !== null && overtakenBy.id !== overruled;

  const request = useMutation({
    mutationFn: () =>
      post<Decision>(`${path}/decision`, {
        ...{ verdict, opinion, added: sheet.added, attempt: review.attempt },
        rulings: withRulings(sheet.rulings, waiting, { action: 'accepted' }),
        supersedes: overruled ?? sheet.supersedes,
      }),
    onSuccess(decision) {
      onClose();
      draft.discard();
      queries.setQueryData([path], { ...review, decision });
      scrollTo(0, 0);
    },
    onError: () => refresh(path),
  });

  return (
    <FormDialog
      title={t('签署审核结论', 'Sign the decision')}
      action={t('签署', 'Sign')}
      ready={verdict !== undefined && opinion.trim() !== '' && !blocked}
      request={blocked ? undefined : request}
      onSubmit={request.mutate}
      onClose={onClose}
    >
      <Radio.Group
        label={t('结论', 'Decision')}
        value={verdict ?? null}
        onChange={(value) => draft.change({ verdict: SignedVerdict.parse(value) })}
      >
        <Group mt={6} gap="8px 20px">
          {decisionName.options().map((option) => (
            <Radio
              key={option.value}
              {...option}
              data-autofocus={option.value === (verdict ?? 'reject') || undefined}
            />
          ))}
        </Group>
      </Radio.Group>
      <Textarea
        label={t('审核意见', 'Opinion')}
        required
        rows={3}
        value={opinion}
        onChange={({ target }) => draft.change({ opinion: target.value })}
      />
      {waiting.length > 0 && (
        <Notice tone="low">
          {t(
            `还有 ${waiting.length} 项未逐项处理，签署即视为采纳。`,
            `Signing accepts the ${waiting.length} that you have not ruled on.`,
          )}
        </Notice>
      )}
      {verdict === 'pass' && breached && (
        <Notice tone="high">
          {t('仍有已采纳的高风险或中风险问题。', 'High or medium findings still stand.')}
        </Notice>
      )}
      {gaps.length > 0 && (
        <Notice tone="medium">
          {t(`请自行把关：${gaps.join('；')}。`, `Yours to judge: ${gaps.join('; ')}.`)}
        </Notice>
      )}
      {overtakenBy && (
        <Notice
          tone="high"
          role="alert"
          title={t(
            `${overtakenBy.reviewer} 已先行签署：${decisionName(overtakenBy.verdict)}。你的结论尚未保存`,
            `${overtakenBy.reviewer} signed first: ${decisionName(overtakenBy.verdict)}. Yours is not saved`,
          )}
        >
          <div className="words">{overtakenBy.opinion}</div>
          <Checkbox
            mt="xs"
            label={t('以我的结论取代', 'Supersede it with mine')}
            checked={!blocked}
            onChange={({ target }) => {
              request.reset();
              setOverruled(target.checked ? overtakenBy.id : undefined);
            }}
          />
        </Notice>
      )}
      <Text size="xs" c="dimmed">
        {t(
          '签署后不可更改，只能由新的结论取代；两者都会留档。',
          'A signed decision is never changed, only superseded. Both stay on record.',
        )}
      </Text>
    </FormDialog>
  );
}
