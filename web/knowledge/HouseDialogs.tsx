import { Textarea, TextInput } from '@mantine/core';
import { useState } from 'react';
import type { Severity } from '#src/domain/category.js';
import type { HouseRule, HouseRules } from '#src/domain/house-rules.js';
import { useChange } from '../api/queries.js';
import { t } from '../language.js';
import { severityName } from '../names.js';
import { Choice } from '../parts/Choice.js';
import { FormDialog } from '../parts/Dialog.js';
import { useFields } from '../parts/fields.js';
import { amend } from './house.js';
import { useRules } from './Rules.js';

interface Props {
  house: HouseRules;
  onClose: () => void;
}

/** Banned words. What else a rule holds, such as patterns, is kept, and is edited in the spreadsheet. */
export function HouseRuleDialog({ house, rule, onClose }: Props & { rule?: HouseRule }) {
  const { values, field } = useFields({
    words: rule?.words.join('、') ?? '',
    title: rule?.title ?? '',
    explanation: rule?.explanation ?? '',
    suggestion: rule?.suggestion ?? '',
    basis: rule?.basis ?? '',
  });
  const [severity, setSeverity] = useState<Severity | null>(rule?.severity ?? 'medium');
  const given = (name: keyof typeof values) => values[name].trim() || undefined;
  const written = {
    ...rule,
    words: values.words
      .split(/[\n,，、;；]/)
      .map((word) => word.trim())
      .filter(Boolean),
    severity: severity ?? undefined,
    ...{
      title: given('title'),
      explanation: given('explanation'),
      suggestion: given('suggestion'),
      basis: given('basis'),
    },
  };
  const rules = rule
    ? house.rules.map((other) => (other.id === rule.id ? written : other))
    : [...house.rules, written];
  const request = useChange('/v1/', () => amend(house, { rules }), onClose);

  return (
    <FormDialog
      title={rule?.title ?? t('添加禁用词', 'Ban words')}
      action={t('保存', 'Save')}
      onSubmit={request.mutate}
      {...{ request, onClose }}
    >
      <Textarea
        label={t('禁用词', 'Banned words')}
        description={t('用顿号、逗号或换行分隔', 'Separated by commas or lines')}
        required={!rule}
        rows={2}
        data-autofocus
        {...field('words')}
      />
      <Choice
        label={t('严重程度', 'Severity')}
        options={severityName.options()}
        value={severity}
        onChange={setSeverity}
      />
      <TextInput label={t('规则名称', 'Title')} {...field('title')} />
      <TextInput label={t('问题说明', 'Explanation')} {...field('explanation')} />
      <TextInput label={t('修改建议', 'Suggestion')} {...field('suggestion')} />
      <TextInput label={t('内部依据', "The firm's document that it rests on")} {...field('basis')} />
    </FormDialog>
  );
}

export function SeverityDialog({ house, onClose }: Props) {
  const rules = useRules().data?.filter((rule) => rule.house?.sets !== 'rule') ?? [];
  const [id, setId] = useState<string | null>(null);
  const [severity, setSeverity] = useState<Severity | null>('high');
  const request = useChange(
    '/v1/',
    (change: HouseRules['severities']) => amend(house, { severities: { ...house.severities, ...change } }),
    onClose,
  );
  return (
    <FormDialog
      title={t('调整严重程度', 'Change a severity')}
      action={t('保存', 'Save')}
      onSubmit={() => id && severity && request.mutate({ [id]: severity })}
      {...{ request, onClose }}
    >
      <Choice
        label={t('规则', 'Rule')}
        required
        none={t('请选择', 'Choose one')}
        options={rules.map((rule) => ({
          value: rule.id,
          label: `${rule.title}（${severityName(rule.severity)}）`,
        }))}
        value={id}
        onChange={setId}
        data-autofocus
      />
      <Choice
        label={t('调整为', 'Make it')}
        options={severityName.options()}
        value={severity}
        onChange={setSeverity}
      />
    </FormDialog>
  );
}
