import { Anchor, Group, Text } from '@mantine/core';
import { Link } from 'wouter';
import type { FindingPrecedents, Precedent } from '#src/domain/precedent.js';
import { t } from '../language.js';
import { rulingName } from '../names.js';
import { Tag } from '../parts/Tag.js';

function Ruled({ precedent }: { precedent: Precedent }) {
  const { illustrative, withheld, ruling, quote, reason, reviewId, reviewer, signedOn } = precedent;
  return (
    <Text size="sm" className="words">
      <Group component="span" gap={6}>
        <Tag>{ruling === 'added' ? t('审核人补充', 'Added') : rulingName(ruling)}</Tag>
        {illustrative && <Tag>{t('示例，非本机构决定', "Illustrative, not the firm's")}</Tag>}
        {quote && <b>“{quote}”</b>}
        {reviewId ? (
          <Anchor component={Link} href={`/reviews/${reviewId}`} size="xs" underline="always">
            {reviewer} {signedOn}
          </Anchor>
        ) : (
          signedOn
        )}
      </Group>
      {withheld ? t('他人的文案，内容不予显示。', "Someone else's copy, which is not shown.") : reason}
    </Text>
  );
}

/** How the firm ruled on like wording before. */
export const Precedents = ({ upheld, dismissed, precedents }: FindingPrecedents) => (
  <details className="citation">
    <summary>
      {upheld + dismissed > 0
        ? t(
            `本机构先例：采纳 ${upheld} 次，不采纳 ${dismissed} 次`,
            `Precedents: ${upheld} upheld, ${dismissed} dismissed`,
          )
        : t('相似的示例案例', 'Illustrative cases')}
    </summary>
    {precedents.map((precedent, index) => (
      <Ruled key={index} precedent={precedent} />
    ))}
  </details>
);
