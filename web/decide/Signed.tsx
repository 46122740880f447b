import { Group, Text } from '@mantine/core';
import type { Decision } from '#src/domain/decision.js';
import { type List, useGet } from '../api/queries.js';
import { t } from '../language.js';
import { decisionName } from '../names.js';
import { VERDICT_TONES } from '../parts/Conclusion.js';
import { Loaded } from '../parts/Loaded.js';
import { Time } from '../parts/Time.js';
import { reviewPath } from '../review/review.js';

function Superseded({ id, inForce }: { id: string; inForce: string }) {
  return (
    <details className="citation">
      <summary>{t('已被取代的结论', 'Superseded decisions')}</summary>
      <Loaded query={useGet<List<Decision>>(`${reviewPath(id)}/decisions`)}>
        {({ items }) =>
          items
            .filter((earlier) => earlier.id !== inForce)
            .map((earlier) => (
              <Text key={earlier.id} size="sm" className="words">
                <b>{decisionName(earlier.verdict)}</b> · {earlier.reviewer} <Time at={earlier.signedAt} /> ·{' '}
                {earlier.opinion}
              </Text>
            ))
        }
      </Loaded>
    </details>
  );
}

export const Signed = ({ id, decision }: { id: string; decision: Decision }) => (
  <section
    className="verdict signed"
    data-tone={VERDICT_TONES[decision.verdict]}
    aria-label={t('审核结论', 'The signed decision')}
  >
    <div>
      <Text size="xs" c="dimmed">
        {t('审核结论', 'Signed decision')} · {decision.reviewer} <Time at={decision.signedAt} />
      </Text>
      <Group gap="sm" align="baseline">
        <strong>{decisionName(decision.verdict)}</strong>
        <Text size="sm" className="words">
          {decision.opinion}
        </Text>
      </Group>
      {decision.supersedes && <Superseded key={decision.id} id={id} inForce={decision.id} />}
    </div>
  </section>
);
