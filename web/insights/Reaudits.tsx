import { Group, SimpleGrid, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { shanghaiDate } from '#src/domain/dates.js';
import type { Reaudit } from '#src/domain/reaudit.js';
import { type Depth, hasEnded } from '#src/domain/review.js';
import type { Product } from '#src/domain/scope.js';
import { post } from '../api/client.js';
import { useChange, usePages } from '../api/queries.js';
import { batchName } from '../batches/BatchesPage.js';
import { endedOf, whileRunning } from '../batches/Progress.js';
import { DepthChoice } from '../compose/Choices.js';
import { count, t } from '../language.js';
import { productName, statusName } from '../names.js';
import { Choice } from '../parts/Choice.js';
import { DateInput } from '../parts/DateInput.js';
import { FormDialog } from '../parts/Dialog.js';
import { Empty } from '../parts/Empty.js';
import { useFields } from '../parts/fields.js';
import { Opener } from '../parts/Opener.js';
import { Panel } from '../parts/Page.js';
import { type Column, PagedRecords } from '../parts/Records.js';
import { RowLink } from '../parts/RowLink.js';
import { Tag } from '../parts/Tag.js';
import { Time } from '../parts/Time.js';

export const REAUDITS = '/v1/reaudits';

function NewReaudit({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const { values, field } = useFields({ asOf: shanghaiDate(), since: '' });
  const [depth, setDepth] = useState<Depth | null>(null);
  const [product, setProduct] = useState<Product | null>(null);
  const order = {
    asOf: values.asOf,
    since: values.since || undefined,
    depth: depth ?? undefined,
    product: product ?? undefined,
  };
  const request = useChange(
    REAUDITS,
    () => post<Reaudit>(REAUDITS, order),
    ({ id }) => navigate(`/insights/reaudits/${id}`),
  );
  return (
    <FormDialog
      title={t('复审已批准的文案', 'Audit the approved copy again')}
      action={t('开始复审', 'Start')}
      onSubmit={request.mutate}
      {...{ request, onClose }}
    >
      <Text size="sm">
        {t(
          '按所选日期有效的规则，重新审查已签署为“通过”或“修改后通过”的文案。原签署不变。',
          'Copy that was signed as pass or revise is held against the rules of this date. No signature changes.',
        )}
      </Text>
      <SimpleGrid cols={2} spacing="sm">
        <DateInput required label={t('法规基准日', 'Rules as of')} {...field('asOf')} />
        <DepthChoice value={depth} onChange={setDepth} />
        <Choice
          label={t('产品类型', 'Kind of product')}
          none={t('全部', 'All')}
          options={productName.options()}
          value={product}
          onChange={setProduct}
        />
        <DateInput label={t('签署日期不早于', 'Signed since')} {...field('since')} />
      </SimpleGrid>
    </FormDialog>
  );
}

/** Never "clear" while a piece is still to run or has no verdict. */
export function Upshot({ reaudit: { status, depth, breaches, unsettled } }: { reaudit: Reaudit }) {
  const clear = status === 'completed' && breaches + unsettled === 0;
  return (
    <Group gap={6}>
      {!hasEnded(status) && <Tag>{statusName(status)}</Tag>}
      {breaches > 0 && (
        <Tag tone="high">{t(`${count(breaches)} 件新增违规`, `${count(breaches)} newly in breach`)}</Tag>
      )}
      {unsettled > 0 && (
        <Tag tone="doubt">{t(`${count(unsettled)} 件没有定论`, `${count(unsettled)} unsettled`)}</Tag>
      )}
      {clear && <Tag>{t('未见新增违规', 'Nothing newly in breach')}</Tag>}
      {depth === 'rules' && <Tag tone="medium">{t('语义未审', 'Meaning not checked')}</Tag>}
    </Group>
  );
}

const columns = (): Column<Reaudit>[] => [
  {
    title: t('复审', 'Re-audit'),
    cell: (reaudit) => (
      <RowLink href={`/insights/reaudits/${reaudit.id}`} note={`${reaudit.submitter} · ${endedOf(reaudit)}`}>
        {batchName(reaudit)}
      </RowLink>
    ),
  },
  { title: t('结果', 'Result'), cell: (reaudit) => <Upshot reaudit={reaudit} /> },
  { title: t('发起时间', 'Started'), width: 160, cell: ({ createdAt }) => <Time at={createdAt} /> },
];

export function Reaudits() {
  const pages = usePages<Reaudit>(
    REAUDITS,
    {},
    { refetchInterval: ({ state }) => whileRunning(state.data?.items) },
  );
  return (
    <Panel
      title={t('规则变化后，复审已批准的文案', 'When the rules change, audit approved copy again')}
      actions={
        <Opener size="xs" label={t('发起复审', 'New re-audit')}>
          {(close) => <NewReaudit onClose={close} />}
        </Opener>
      }
    >
      <PagedRecords
        pages={pages}
        columns={columns()}
        empty={
          <Empty
            icon={IconHistory}
            title={t('还没有复审过', 'No re-audit yet')}
            hint={t(
              '复审会列出哪些已批准的文案新近违规，以及原因。',
              'A re-audit lists the approved copy that is newly in breach, and why.',
            )}
          />
        }
      />
    </Panel>
  );
}
