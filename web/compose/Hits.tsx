import { Box, Loader, Text, UnstyledButton } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Finding, Span } from '#src/domain/finding.js';
import { faultIn } from '#src/domain/review.js';
import { send } from '../api/client.js';
import { count, t } from '../language.js';
import { severityName } from '../names.js';
import { Panel } from '../parts/Page.js';
import { Problem } from '../parts/Problem.js';
import { Tag } from '../parts/Tag.js';
import type { Chosen } from './Choices.js';

const PAUSE_MS = 250;
const MOST_LISTED = 100;

/** The rule hits in what has been typed so far. */
export function useHits(typed: string, { product, channel, asOf, excerpt }: Chosen) {
  const [text] = useDebouncedValue(typed, PAUSE_MS);
  const body = { text, product, channel, asOf, excerpt };
  const enabled = faultIn({ text }) === null;
  const { data, error, isFetching } = useQuery({
    queryKey: ['/v1/screen', body],
    queryFn: async ({ signal }) => ({
      text,
      ...(await send<{ findings: Finding[] }>('POST', '/v1/screen', body, signal)),
    }),
    enabled,
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 0,
  });
  return { hits: enabled ? data : undefined, error, behind: text !== typed || isFetching };
}

function Hit({ finding, onSelect }: { finding: Finding; onSelect: (span: Span) => void }) {
  const { severity, quote, title, start, end } = finding;
  const words = (
    <>
      <Tag tone={severity}>{severityName(severity)}</Tag>
      <span className="words">
        {quote && <b>{quote} </b>}
        <Text span inherit c={quote ? 'dimmed' : undefined}>
          {title}
        </Text>
      </span>
    </>
  );
  if (start === null || end === null) return <div>{words}</div>;
  return <UnstyledButton onClick={() => onSelect({ start, end })}>{words}</UnstyledButton>;
}

export function Hits({
  hits,
  error,
  behind,
  onSelect,
}: ReturnType<typeof useHits> & { onSelect: (span: Span) => void }) {
  const findings = hits?.findings ?? [];
  const total = count(findings.length);
  return (
    <Panel
      title={t('即时筛查', 'As you type')}
      actions={
        <>
          {behind && <Loader size={14} color="gray" />}
          <Text size="sm" c="dimmed" role="status">
            {hits && t(`命中 ${total} 处 · 未审语义`, `Hits: ${total} · meaning not checked`)}
          </Text>
        </>
      }
    >
      {findings.length > 0 ? (
        <ul className="hits" tabIndex={0}>
          {findings.slice(0, MOST_LISTED).map((finding) => (
            <li key={finding.id}>
              <Hit {...{ finding, onSelect }} />
            </li>
          ))}
          {findings.length > MOST_LISTED && (
            <li>
              <Text c="dimmed">{t('其余命中已在文案中标出。', 'The rest are underlined in the copy.')}</Text>
            </li>
          )}
        </ul>
      ) : (
        <Box p="md">
          <Problem error={error} />
          <Text size="sm" c="dimmed" hidden={error !== null}>
            {hits
              ? t(
                  '未命中规则。这不等于通过：暗示和误导须经审查才能发现。',
                  'No rule is hit. That is not a pass: what the copy implies has not been read.',
                )
              : t(
                  '输入文案后，这里列出命中的规则。提交之前，服务端不保存任何内容。',
                  'Rule hits appear here. The service stores nothing until you submit.',
                )}
          </Text>
        </Box>
      )}
    </Panel>
  );
}
