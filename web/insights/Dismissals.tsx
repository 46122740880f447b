import { Group, Text } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import type { RuleRecord } from '#src/domain/learning.js';
import { useAll } from '../api/queries.js';
import { count, t } from '../language.js';
import { useRole } from '../login/session.js';
import { rulingName } from '../names.js';
import { Empty } from '../parts/Empty.js';
import { Download } from '../parts/links.js';
import { Loaded } from '../parts/Loaded.js';
import { Panel } from '../parts/Page.js';
import { type Column, Paged, Records } from '../parts/Records.js';

function Rate({ rate }: { rate: number }) {
  const percent = `${Math.round(100 * rate)}%`;
  return (
    <Group gap="xs" wrap="nowrap">
      <div className="bar" style={{ width: 96 }}>
        {rate > 0 && <span data-tone="medium" style={{ width: percent }} />}
      </div>
      <b className="figure">{percent}</b>
    </Group>
  );
}

const columns = (): Column<RuleRecord>[] => [
  {
    title: t('规则与不采纳的理由', 'Rule, and reasons for dismissing it'),
    cell: ({ title, reasons }) => (
      <>
        <b>{title}</b>
        <Text size="xs" c="dimmed" lineClamp={3}>
          {reasons.join('；')}
        </Text>
      </>
    ),
  },
  {
    title: t('不采纳率', 'Dismissal rate'),
    width: 190,
    cell: ({ dismissalRate }) => <Rate rate={dismissalRate} />,
  },
  { title: t('提出', 'Raised'), width: 100, labelled: true, cell: ({ raised }) => count(raised) },
  ...(['dismissed', 'edited'] as const).map((action) => ({
    title: rulingName(action),
    width: 100,
    labelled: true,
    cell: (rule: RuleRecord) => count(rule[action]),
  })),
];

export function Dismissals() {
  const admin = useRole('admin');
  return (
    <Panel
      title={t('审核员如何处理各条规则', 'What reviewers made of each rule')}
      actions={
        <>
          <Download size="xs" href="/v1/learning/cases">
            {t('导出评测用例', 'Evaluation cases')}
          </Download>
          {admin && (
            <Download size="xs" href="/v1/learning/traces">
              {t('导出微调数据', 'Fine-tuning traces')}
            </Download>
          )}
        </>
      }
    >
      <Loaded query={useAll<RuleRecord>('/v1/learning/rules')}>
        {(rules) => (
          <Paged rows={rules}>
            {(rows) => (
              <Records
                rows={rows}
                columns={columns()}
                empty={
                  <Empty
                    icon={IconChartBar}
                    title={t('还没有可统计的签署', 'Nothing has been ruled on yet')}
                    hint={t(
                      '签署之后，这里显示哪些规则常被驳回，以及原因。',
                      'Once decisions are signed, this shows which rules are often dismissed, and why.',
                    )}
                  />
                }
              />
            )}
          </Paged>
        )}
      </Loaded>
    </Panel>
  );
}
