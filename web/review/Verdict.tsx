import { Group, Loader, Text } from '@mantine/core';
import { IconAlertTriangle, IconCheck } from '@tabler/icons-react';
import { Severity } from '#src/domain/category.js';
import { hasEnded, type Review } from '#src/domain/review.js';
import { count, t } from '../language.js';
import { productName, severityName } from '../names.js';
import { conclusionName, toneOf } from '../parts/Conclusion.js';
import { Notice } from '../parts/Notice.js';
import { Outage } from '../parts/Outage.js';
import { Tag } from '../parts/Tag.js';

type Check = [done: boolean, words: string];

/** What the review covered and what it did not, so that its conclusion can be weighed. */
export function checksOf({
  status,
  meaningChecked,
  doubts,
  excerpt,
  assumed,
  file,
  claims,
}: Review): Check[] {
  const doubted = (code: Review['doubts'][number]['code']) => doubts.some((doubt) => doubt.code === code);
  const product = assumed.product && productName(assumed.product);
  const unchecked = claims.filter((claim) => claim.status === 'unchecked').length;
  const completed = status === 'completed';
  const checks: (Check | false)[] = [
    completed ? [true, t('规则已筛查', 'Rules run')] : [false, t('审查未完成', 'Not completed')],
    completed &&
      !excerpt &&
      product !== null && [true, t(`已按${product}查必要提示`, `Notices checked: ${product}`)],
    meaningChecked ? [true, t('语义已审', 'Meaning checked')] : [false, t('语义未审', 'Meaning not checked')],
    doubted('unread_part') && [false, t('有内容未能读取', 'Part of it was not read')],
    doubted('machine_read_text') && [false, t('含机器识别的文字', 'Some text was read by machine')],
    excerpt && [false, t('节选，未查必要提示', 'Excerpt: notices not checked')],
    completed &&
      !excerpt &&
      product === null && [
        false,
        t('产品类型未知，未查其必要提示', 'Product unknown: its notices not checked'),
      ],
    unchecked > 0 && [false, t(`${unchecked} 处待与条款核对`, `${unchecked} to check against the terms`)],
    file !== null && [false, t('未审字号、颜色和位置', 'Size, colour and position not checked')],
  ];
  return checks.filter((check) => check !== false);
}

function Trouble({ review: { status, error, waiting } }: { review: Review }) {
  if (waiting) return <Outage message={waiting.message} />;
  if (!hasEnded(status) || status === 'completed') return null;
  return (
    <Notice
      tone="high"
      role="alert"
      title={t(
        '本次审查没有结论，不得视为通过；已列出的问题可能不完整',
        'There is no verdict. This is not a pass, and the findings may be incomplete',
      )}
    >
      {error && `${error.message} (${error.code})`}
    </Notice>
  );
}

export function Verdict({ review }: { review: Review }) {
  const ended = hasEnded(review.status);
  const counts = Severity.options.flatMap((severity) => {
    const found = review.findings.filter((finding) => finding.severity === severity).length;
    return found > 0 ? `${severityName(severity)} ${count(found)}` : [];
  });
  return (
    <>
      <section
        className="verdict"
        data-tone={toneOf(review)}
        aria-label={t('系统结论', "The machine's conclusion")}
      >
        <div>
          <Text size="xs" c="dimmed">
            {t('系统结论（供参考，以签署为准）', "The machine's advice; a signature decides")}
          </Text>
          <Group gap="sm" align="baseline">
            <strong role="status">{conclusionName(review)}</strong>
            {!ended && <Loader size={18} type="dots" />}
            <Text size="sm">{counts.join(' · ')}</Text>
          </Group>
        </div>
        {ended && (
          <Group gap={6}>
            {checksOf(review).map(([done, words]) => (
              <Tag key={words} tone={done ? 'plain' : 'medium'}>
                {done ? <IconCheck size={14} /> : <IconAlertTriangle size={14} />}
                {words}
              </Tag>
            ))}
          </Group>
        )}
      </section>
      <Trouble review={review} />
    </>
  );
}
