import { Text } from '@mantine/core';
import { useEffect, useRef } from 'react';
import type { RunEvent } from '#src/domain/event.js';
import { plural, t } from '../language.js';
import { stepName } from '../names.js';
import { Fold } from './Fold.js';
import { Tag } from './Tag.js';

function Happening({ event }: { event: RunEvent }) {
  if (event.type === 'thinking')
    return (
      <li>
        <Tag>{t('思考 · 未经核实', 'Thinking · unverified')}</Tag>
        <Text size="sm" c="dimmed" className="words">
          {event.text}
        </Text>
      </li>
    );
  if (event.type === 'waiting')
    return (
      <li>
        <Tag tone="medium">{t('等待', 'Waiting')}</Tag>
        <span className="words">{event.message}</span>
      </li>
    );
  const dropped = (event.dropped ?? []).map(
    ({ quote, reason }) => `${t('未采用', 'Dropped')} “${quote}”：${reason}`,
  );
  return (
    <li>
      <Tag tone={event.fault ? 'high' : 'low'}>
        {stepName(event.step)}
        {event.section !== undefined && ` §${event.section}`}
      </Tag>
      <div className="words">
        {event.summary}
        <Text size="xs" c="dimmed">
          {[event.details.join(' · '), ...dropped, event.fault].filter(Boolean).join('\n')}
        </Text>
      </div>
    </li>
  );
}

function Happenings({ events, running }: { events: RunEvent[]; running: boolean }) {
  const list = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  useEffect(() => {
    if (running && following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [events, running]);
  return (
    <ol
      ref={list}
      className="process"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < 60;
      }}
    >
      {events.map((event) => (
        <Happening key={event.seq} event={event} />
      ))}
    </ol>
  );
}

/** The steps of a run and the model's thinking: open while it runs, folded away after. */
export function Process({ events, running }: { events: RunEvent[]; running: boolean }) {
  const steps = events.filter((event) => event.type === 'step');
  const faults = steps.filter(({ fault }) => fault).length;
  const note = [
    t(`${steps.length} 步`, plural(steps.length, 'step')),
    faults > 0 && t(`${faults} 步出错`, `${faults} failed`),
  ];
  return (
    <Fold title={t('过程', 'Process')} note={note.filter(Boolean).join(' · ')} open={running}>
      <Happenings {...{ events, running }} />
    </Fold>
  );
}
