import { Button, Stack, Text } from '@mantine/core';
import { Link } from 'wouter';
import { shanghaiDate } from '#src/domain/dates.js';
import type { Breach, Reaudit } from '#src/domain/reaudit.js';
import { useGet, usePages } from '../api/queries.js';
import { batchName } from '../batches/BatchesPage.js';
import { endedOf, whileRunning } from '../batches/Progress.js';
import { t } from '../language.js';
import { decisionName } from '../names.js';
import { Download } from '../parts/links.js';
import { Loaded } from '../parts/Loaded.js';
import { Notice } from '../parts/Notice.js';
import { Page, Panel } from '../parts/Page.js';
import { type Column, PagedRecords } from '../parts/Records.js';
import { RowLink } from '../parts/RowLink.js';
import { Tag } from '../parts/Tag.js';
import { REAUDITS, Upshot } from './Reaudits.js';

const MOST_SHOWN = 5;

const columns = (): Column<Breach>[] => [
  {
    title: t('已批准的文案', 'Approved copy'),
    width: 380,
    cell: ({ id, ref, opening, approval: { reviewer, verdict, signedAt } }) => (
      <RowLink
        href={`/reviews/${id}`}
        note={[ref, `${reviewer} ${shanghaiDate(new Date(signedAt))} ${decisionName(verdict)}`]
          .filter(Boolean)
          .join(' · ')}
      >
        {opening}
      </RowLink>
    ),
  },
  {
    title: t('新增的问题及原因', 'What is new, and why'),
    cell: ({ findings }) => (
      <Stack gap="xs">
        {findings.slice(0, MOST_SHOWN).map(({ id, severity, title, quote, reason }) => (
          <div key={id}>
            <Tag tone={severity}>{title}</Tag> {quote && <b>“{quote}”</b>}
            <Text size="xs" c="dimmed" mt={2}>
              {reason.message}
            </Text>
          </div>
        ))}
        {findings.length > MOST_SHOWN && t(`共 ${findings.length} 项`, `${findings.length} in all`)}
      </Stack>
    ),
  },
];

function Breaches({ reaudit }: { reaudit: Reaudit }) {
  const pages = usePages<Breach>(
    `${REAUDITS}/${reaudit.id}/breaches`,
    {},
    { refetchInterval: whileRunning([reaudit]) },
  );
  return (
    <PagedRecords
      pages={pages}
      columns={columns()}
      empty={
        <Text size="sm" c="dimmed" p="md">
          {t('已有结论的文案中没有新增违规。', 'None among the pieces that have a verdict.')}
        </Text>
      }
    />
  );
}

export function ReauditPage({ id }: { id: string }) {
  const query = useGet<Reaudit>(`${REAUDITS}/${id}`, {
    refetchInterval: ({ state }) => whileRunning(state.data && [state.data]),
  });
  const { data } = query;
  return (
    <Page
      title={data ? batchName(data) : t('存量复审', 'Re-audit')}
      about={
        data &&
        t(
          `法规基准日 ${data.asOf} · 已复审 ${endedOf(data)}`,
          `Rules as of ${data.asOf} · ${endedOf(data)} audited`,
        )
      }
      actions={
        data && (
          <>
            <Button component={Link} href={`/batches/${id}`} variant="default">
              {t('查看全部文案', 'All its pieces')}
            </Button>
            <Download href={`/v1/batches/${id}/export?format=xlsx`}>{t('下载台账', 'Ledger')}</Download>
          </>
        )
      }
    >
      <Loaded query={query}>
        {(reaudit) => (
          <>
            {reaudit.unsettled > 0 && (
              <Notice tone="doubt">
                {t(
                  '部分文案审查失败或存有疑点，不能认定为合规。请在“查看全部文案”中逐件处理。',
                  'Some pieces failed or are in doubt, so they cannot be called clear. They are among "All its pieces".',
                )}
              </Notice>
            )}
            <Panel title={t('新增违规', 'Newly in breach')} actions={<Upshot reaudit={reaudit} />}>
              {/* Drawn afresh at the end, so that the last pieces are not missed. */}
              <Breaches key={reaudit.status} reaudit={reaudit} />
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
