import { SimpleGrid, Textarea } from '@mantine/core';
import { useState } from 'react';
import type { Category, Severity } from '#src/domain/category.js';
import type { AddedFinding } from '#src/domain/decision.js';
import type { Span } from '#src/domain/finding.js';
import { t } from '../language.js';
import { categoryName, severityName } from '../names.js';
import { Choice } from '../parts/Choice.js';
import { FormDialog } from '../parts/Dialog.js';
import { useFields } from '../parts/fields.js';

const MOST_PLACES = 50;
const CONTEXT = 12;

/** Where the words occur, with the place that she selected first. */
function placesOf(text: string, quote: string, selected: Span | null): number[] {
  const places = new Set(selected && text.startsWith(quote, selected.start) ? [selected.start] : []);
  for (let at = text.indexOf(quote); at >= 0 && places.size < MOST_PLACES; at = text.indexOf(quote, at + 1))
    places.add(at);
  return [...places];
}

interface Props {
  text: string;
  span: Span | null;
  onAdd: (finding: AddedFinding) => void;
  onClose: () => void;
}

/** The words are selected in the copy beforehand or, with no mouse, typed here. */
export function AddDialog({ text, span, onAdd, onClose }: Props) {
  const { values, field } = useFields({
    quote: span ? text.slice(span.start, span.end) : '',
    explanation: '',
    suggestion: '',
  });
  const [category, setCategory] = useState<Category | null>(null);
  const [severity, setSeverity] = useState<Severity | null>('medium');
  const [place, setPlace] = useState<string | null>(null);
  const { quote } = values;
  const blank = quote.trim() === '';
  const places = blank ? [] : placesOf(text, quote, span);
  const start = places.find((at) => String(at) === place) ?? places[0];
  const absent = !blank && start === undefined;
  const where =
    start === undefined ? { quote: null, start: null, end: null } : { start, end: start + quote.length };

  return (
    <FormDialog
      title={t('补充问题', 'Add a finding')}
      action={t('添加', 'Add')}
      ready={!absent && category !== null && values.explanation.trim() !== ''}
      onSubmit={() => category && severity && onAdd({ ...values, ...where, category, severity })}
      onClose={onClose}
    >
      <Textarea
        label={t('原文', 'The words')}
        description={t(
          '在文案中选中，或在此输入。若问题是缺少某项内容，请留空。',
          'Select them in the copy, or type them. Leave empty for something that is missing.',
        )}
        rows={2}
        error={absent && t('文案中没有这段文字', 'These words are not in the copy')}
        data-autofocus={span ? undefined : true}
        {...field('quote')}
      />
      {places.length > 1 && (
        <Choice
          label={t('哪一处', 'Which place')}
          options={places.map((at) => ({
            value: String(at),
            label: `…${text.slice(Math.max(0, at - CONTEXT), at + Math.min(quote.length, 20) + CONTEXT)}…`,
          }))}
          value={String(start)}
          onChange={setPlace}
        />
      )}
      <SimpleGrid cols={2} spacing="sm">
        <Choice
          label={t('类别', 'Category')}
          required
          none={t('请选择', 'Choose one')}
          options={categoryName.options()}
          value={category}
          onChange={setCategory}
          data-autofocus={span ? true : undefined}
        />
        <Choice
          label={t('严重程度', 'Severity')}
          options={severityName.options()}
          value={severity}
          onChange={setSeverity}
        />
      </SimpleGrid>
      <Textarea
        label={t('问题说明', 'Explanation')}
        required
        rows={2}
        maxLength={5000}
        {...field('explanation')}
      />
      <Textarea label={t('修改建议', 'Suggestion')} rows={2} maxLength={5000} {...field('suggestion')} />
    </FormDialog>
  );
}
