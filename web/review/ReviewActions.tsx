import { Button, Menu } from '@mantine/core';
import { IconMessages, IconPencil, IconRefresh } from '@tabler/icons-react';
import { Link } from 'wouter';
import { hasEnded, type Review } from '#src/domain/review.js';
import { post } from '../api/client.js';
import { useChange } from '../api/queries.js';
import { t } from '../language.js';
import { Confirm } from '../parts/Confirm.js';
import { Download, DownloadItem, OutsideItem } from '../parts/links.js';
import { More } from '../parts/More.js';
import { announceProblem } from '../parts/Problem.js';
import { reviewPath } from './review.js';

export function ReviewActions({
  review: { id, status, attempt, file, decision, workflowUrl },
}: {
  review: Review;
}) {
  const path = reviewPath(id);
  const replay = useChange(path, () => post(`${path}/replay`));
  return (
    <>
      {status === 'failed' && attempt > 0 && !decision && (
        <Button
          leftSection={<IconRefresh size={16} />}
          loading={replay.isPending}
          onClick={() => replay.mutate(undefined, { onError: announceProblem })}
        >
          {t('从失败处重试', 'Replay')}
        </Button>
      )}
      {hasEnded(status) ? (
        <>
          <Button
            component={Link}
            href={`/reviews/${id}/revise`}
            variant="default"
            leftSection={<IconPencil size={16} />}
          >
            {t('修改后重审', 'Revise')}
          </Button>
          <Download href={`${path}/report?format=docx`}>{t('意见书', 'Word opinion')}</Download>
        </>
      ) : (
        <Confirm
          variant="default"
          size="sm"
          action={t('取消审查', 'Cancel the review')}
          warning={t('取消后本次审查没有结论。', 'A cancelled review has no verdict.')}
          changes={path}
          change={() => post(`${path}/cancel`)}
        />
      )}
      <More>
        <Menu.Item component={Link} href={`/ask?review=${id}`} leftSection={<IconMessages size={16} />}>
          {t('就此提问', 'Ask about it')}
        </Menu.Item>
        {file && <DownloadItem href={`${path}/file`}>{t('下载原件', 'The original file')}</DownloadItem>}
        <OutsideItem href={`${path}/report?format=html`}>{t('打印版', 'A page to print')}</OutsideItem>
        <OutsideItem href={workflowUrl}>{t('在 Temporal 中查看', 'Open in Temporal')}</OutsideItem>
      </More>
    </>
  );
}
