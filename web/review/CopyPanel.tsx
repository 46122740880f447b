import { Box, Group, Paper, Stack, Tabs, Text } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import type { Diff } from '#src/domain/changes.js';
import type { Review } from '#src/domain/review.js';
import { textDiff } from '#src/knowledge/diff.js';
import { count, t } from '../language.js';
import { CopyButton } from '../parts/CopyButton.js';
import { Empty } from '../parts/Empty.js';
import { Notice } from '../parts/Notice.js';
import { MarkedCopy } from './MarkedCopy.js';
import type { Mark } from './marks.js';
import { type Item, stands } from './review.js';

const PARTS = { same: 'span', removed: 'del', added: 'ins' } as const;

const DiffView = ({ diff }: { diff: Diff }) => (
  <div className="copy diff words" lang="zh-CN" tabIndex={0}>
    {diff.map(({ change, text }, index) => {
      const Part = PARTS[change];
      return <Part key={index}>{text}</Part>;
    })}
  </div>
);

function Rewrite({ text, rewrite }: { text: string; rewrite: NonNullable<Review['rewrite']> }) {
  const diff = useMemo(() => textDiff(text, rewrite.text), [text, rewrite.text]);
  const left = rewrite.findings
    .slice(0, 10)
    .map(({ quote, title }) => (quote ? `“${quote}”（${title}）` : title));
  return (
    <>
      <DiffView diff={diff} />
      <Stack p="md" pt={0} gap="xs">
        <Notice tone={left.length > 0 ? 'medium' : 'plain'}>
          {t(
            '由模型生成，只经过规则复查，采用前须重新送审。',
            'Written by the model and checked by rules alone. Submit it again before use. ',
          )}
          {left.length > 0 &&
            t(`仍有 ${rewrite.findings.length} 项问题：`, `Still found (${rewrite.findings.length}): `) +
              left.join('；')}
        </Notice>
        <Box>
          <CopyButton text={rewrite.text} label={t('复制改写稿', 'Copy the rewrite')} />
        </Box>
      </Stack>
    </>
  );
}

function marksOf(items: Item[], { doubts }: Review, active: number): Mark[] {
  const found = items.flatMap((item): Mark[] => {
    const { start, end, number, severity } = item;
    if (start === null || end === null) return [];
    return [{ start, end, number, tone: stands(item) ? severity : 'plain', active: number === active }];
  });
  const doubted = doubts.flatMap(({ start, end }): Mark[] =>
    start === undefined || end === undefined ? [] : [{ start, end, tone: 'doubt' }],
  );
  return [...found, ...doubted];
}

interface Props {
  review: Review;
  items: Item[];
  active: number;
  onPick: (number: number) => void;
  actions: ReactNode;
}

export function CopyPanel({ review, items, active, onPick, actions }: Props) {
  const { text, rewrite, diff } = review;
  // Going to another finding brings the copy back to the front.
  const [chosen, setChosen] = useState({ tab: 'copy', active });
  if (chosen.active !== active) setChosen({ tab: 'copy', active });
  return (
    <Paper className="copy-panel">
      <Tabs
        value={chosen.tab}
        onChange={(tab) => setChosen({ tab: tab ?? 'copy', active })}
        keepMounted={false}
      >
        <div className="panel-head">
          <Tabs.List>
            <Tabs.Tab value="copy">{t('文案', 'Copy')}</Tabs.Tab>
            {rewrite && <Tabs.Tab value="rewrite">{t('参考改写', 'Rewrite')}</Tabs.Tab>}
            {diff && <Tabs.Tab value="diff">{t('与前一稿对比', 'Changes')}</Tabs.Tab>}
          </Tabs.List>
          <Group gap="sm">
            <Text size="sm" c="dimmed" visibleFrom="lg">
              {t(`${count(text.length)} 字`, `${count(text.length)} characters`)}
            </Text>
            {actions}
          </Group>
        </div>
        <Tabs.Panel value="copy">
          {text === '' ? (
            <Empty title={t('没有读到文字', 'No text was read')} />
          ) : (
            <MarkedCopy marks={marksOf(items, review, active)} {...{ text, active, onPick }} />
          )}
        </Tabs.Panel>
        <Tabs.Panel value="rewrite">{rewrite && <Rewrite {...{ text, rewrite }} />}</Tabs.Panel>
        <Tabs.Panel value="diff">{diff && <DiffView diff={diff} />}</Tabs.Panel>
      </Tabs>
    </Paper>
  );
}
