import { Button, Group, Text, Textarea } from '@mantine/core';
import { t } from '../language.js';
import { FormDialog } from '../parts/Dialog.js';
import { useFields } from '../parts/fields.js';
import type { Item } from '../review/review.js';
import type { GivenRuling } from './draft.js';

interface Props {
  item: Item;
  onRule: (item: Item, ruling: GivenRuling) => void;
  onClose: () => void;
}

const About = ({ item: { quote, title } }: { item: Item }) => (
  <Text size="sm" className="words" lineClamp={3}>
    {quote && <b>“{quote}” </b>}
    {title}
  </Text>
);

export function EditDialog({ item, onRule, onClose }: Props) {
  const { values, field } = useFields({ explanation: item.explanation, suggestion: item.suggestion });
  return (
    <FormDialog
      title={t('修改后采纳', 'Edit and accept')}
      action={t('采纳', 'Accept')}
      ready={values.explanation.trim() !== '' && values.suggestion.trim() !== ''}
      onSubmit={() => onRule(item, { action: 'edited', ...values })}
      onClose={onClose}
    >
      <About item={item} />
      <Textarea
        label={t('问题说明', 'Explanation')}
        rows={3}
        maxLength={5000}
        data-autofocus
        {...field('explanation')}
      />
      <Textarea label={t('修改建议', 'Suggestion')} rows={3} maxLength={5000} {...field('suggestion')} />
    </FormDialog>
  );
}

const usualReasons = () =>
  t(
    ['结合上下文不构成误导', '与产品条款一致', '文案中已有相应提示'],
    ['Not misleading in context', 'True to the terms', 'The copy gives the notice'],
  );

export function DismissDialog({ item, onRule, onClose }: Props) {
  const { values, field, set } = useFields({ reason: item.ruling?.reason ?? '' });
  return (
    <FormDialog
      title={t('不采纳', 'Dismiss')}
      action={t('不采纳', 'Dismiss')}
      ready={values.reason.trim() !== ''}
      onSubmit={() => onRule(item, { action: 'dismissed', ...values })}
      onClose={onClose}
    >
      <About item={item} />
      <Textarea
        label={t('理由', 'Reason')}
        description={t(
          '写入意见书，并作为今后的先例。',
          'It goes into the opinion, and becomes a precedent.',
        )}
        required
        rows={3}
        maxLength={5000}
        data-autofocus
        {...field('reason')}
      />
      <Group gap={6}>
        {usualReasons().map((reason) => (
          <Button key={reason} size="xs" variant="light" onClick={() => set({ reason })}>
            {reason}
          </Button>
        ))}
      </Group>
    </FormDialog>
  );
}
