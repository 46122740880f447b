import {
  Button,
  Checkbox,
  CloseButton,
  Group,
  NumberInput,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import type { Facts } from '#src/domain/product.js';
import { t } from '../language.js';
import { Choice } from '../parts/Choice.js';
import { DateInput } from '../parts/DateInput.js';

/** The facts while they are being typed, when a range may have only one end. */
export type FactsDraft = Omit<Facts, 'annualRate'> & { annualRate?: { min?: number; max?: number } };

export function factsOf({ annualRate, ...facts }: FactsDraft): Facts {
  const [min, max] = [annualRate?.min ?? annualRate?.max, annualRate?.max ?? annualRate?.min];
  return min === undefined || max === undefined ? facts : { ...facts, annualRate: { min, max } };
}

interface FigureProps {
  label: string;
  value: number | undefined;
  disabled?: boolean;
  flex?: number;
  onChange: (value: number | undefined) => void;
}

const Figure = ({ value, onChange, ...input }: FigureProps) => (
  <NumberInput
    {...input}
    hideControls
    allowNegative={false}
    defaultValue={value}
    onValueChange={({ floatValue }) => onChange(floatValue)}
  />
);

function Fees({ fees, onChange }: { fees: Facts['fees']; onChange: (fees: Facts['fees']) => void }) {
  const listed = fees ?? [];
  return (
    <Stack gap={6}>
      {listed.map((fee, index) => (
        // Taking a row away draws the rest afresh, since a figure keeps what was typed in it.
        <Group key={`${listed.length}:${index}`} gap="xs" align="flex-end" wrap="nowrap">
          <TextInput
            flex={3}
            required
            label={t('费用名称', 'Fee')}
            value={fee.name}
            onChange={({ target }) => onChange(listed.with(index, { ...fee, name: target.value }))}
          />
          <Figure
            flex={2}
            label={t('费率（%）', 'Percent')}
            value={fee.percent}
            onChange={(percent) => onChange(listed.with(index, { ...fee, percent }))}
          />
          <Figure
            flex={2}
            label={t('金额（元）', 'Yuan')}
            value={fee.yuan}
            onChange={(yuan) => onChange(listed.with(index, { ...fee, yuan }))}
          />
          <CloseButton
            mb={4}
            aria-label={t('移除这项费用', 'Remove this fee')}
            onClick={() => onChange(listed.length > 1 ? listed.toSpliced(index, 1) : undefined)}
          />
        </Group>
      ))}
      <Group>
        <Button size="xs" variant="default" onClick={() => onChange([...listed, { name: '' }])}>
          {t('添加费用', 'Add a fee')}
        </Button>
        {listed.length === 0 && (
          <Checkbox
            label={t('不收取任何费用', 'There are no fees')}
            checked={fees !== undefined}
            onChange={({ target }) => onChange(target.checked ? [] : undefined)}
          />
        )}
      </Group>
    </Stack>
  );
}

export function FactsForm({ facts, onChange }: { facts: FactsDraft; onChange: (facts: FactsDraft) => void }) {
  const { guaranteedRenewalYears: renewal, withdrawalDate, annualRate } = facts;
  const set = (changes: FactsDraft) => onChange({ ...facts, ...changes });
  const figure = (name: 'guaranteedRate' | 'waitingDays' | 'deductible') => ({
    value: facts[name],
    onChange: (value: number | undefined) => set({ [name]: value }),
  });
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="sm">
        <Figure label={t('保证利率（%）', 'Guaranteed rate (%)')} {...figure('guaranteedRate')} />
        <Figure label={t('等待期（天）', 'Waiting period (days)')} {...figure('waitingDays')} />
        <Figure label={t('免赔额（元）', 'Deductible (yuan)')} {...figure('deductible')} />
        <Figure
          label={t('年化利率下限（%）', 'Annual rate from (%)')}
          value={annualRate?.min}
          onChange={(min) => set({ annualRate: { ...annualRate, min } })}
        />
        <Figure
          label={t('年化利率上限（%）', 'Annual rate to (%)')}
          value={annualRate?.max}
          onChange={(max) => set({ annualRate: { ...annualRate, max } })}
        />
        <Choice
          label={t('风险等级', 'Risk level')}
          none=""
          options={['1', '2', '3', '4', '5'].map((value) => ({ value, label: `R${value}` }))}
          value={facts.riskLevel?.toString()}
          onChange={(level) => set({ riskLevel: level ? Number(level) : undefined })}
        />
        <Stack gap={6}>
          <Figure
            key={String(renewal === 'lifetime')}
            label={t('保证续保（年）', 'Guaranteed renewal (years)')}
            disabled={renewal === 'lifetime'}
            value={renewal === 'lifetime' ? undefined : renewal}
            onChange={(years) => set({ guaranteedRenewalYears: years })}
          />
          <Checkbox
            label={t('终身保证续保', 'For life')}
            checked={renewal === 'lifetime'}
            onChange={({ target }) =>
              set({ guaranteedRenewalYears: target.checked ? 'lifetime' : undefined })
            }
          />
        </Stack>
        <Stack gap={6}>
          <DateInput
            label={t('公告的停售日', 'Announced withdrawal')}
            disabled={withdrawalDate === 'none'}
            value={withdrawalDate === 'none' ? '' : (withdrawalDate ?? '')}
            onChange={({ target }) => set({ withdrawalDate: target.value || undefined })}
          />
          <Checkbox
            label={t('未公告停售', 'None announced')}
            checked={withdrawalDate === 'none'}
            onChange={({ target }) => set({ withdrawalDate: target.checked ? 'none' : undefined })}
          />
        </Stack>
      </SimpleGrid>
      <Fees fees={facts.fees} onChange={(fees) => set({ fees })} />
    </>
  );
}
