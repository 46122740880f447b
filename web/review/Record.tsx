import { Anchor } from '@mantine/core';
import { Link } from 'wouter';
import type { Review } from '#src/domain/review.js';
import { t } from '../language.js';
import { Facts } from '../parts/Facts.js';
import { Fold } from '../parts/Fold.js';
import { Time } from '../parts/Time.js';

/** What an inspector needs to find this review again and to repeat it. */
export function Record({ review }: { review: Review }) {
  const { id, batchId, instruction, endedAt, versions, usage, attempt, file } = review;
  return (
    <Fold title={t('审查记录', 'Record')}>
      <Facts
        facts={[
          [t('审查编号', 'Review'), id],
          [
            t('所属批次', 'Batch'),
            batchId && (
              <Anchor component={Link} href={`/batches/${batchId}`} inherit>
                {batchId}
              </Anchor>
            ),
          ],
          [t('送审要求', 'Instruction'), instruction],
          [t('结束时间', 'Ended'), endedAt && <Time at={endedAt} />],
          [t('运行次数', 'Attempts'), attempt],
          [t('规则库版本', 'Rules'), versions.rules],
          [t('提示词版本', 'Prompts'), versions.prompts],
          [t('模型', 'Model'), versions.model ?? t('未使用', 'None')],
          [t('模型调用次数', 'Model calls'), usage.modelCalls],
          [t('原件 SHA-256', "The file's SHA-256"), file?.sha256],
        ]}
      />
    </Fold>
  );
}
