import { useEffect, useEffectEvent, useState } from 'react';
import type { RunEvent } from '#src/domain/event.js';

/** Thinking arrives a few characters at a time, and is kept as one event until the next step. */
function withEvent(events: RunEvent[], event: RunEvent): RunEvent[] {
  const last = events.at(-1);
  if (last && event.seq <= last.seq) return events;
  return last?.type === 'thinking' && event.type === 'thinking'
    ? events.with(-1, { ...event, text: last.text + event.text })
    : [...events, event];
}

/** A run's events from its start. The browser resumes a broken stream by itself. */
export function useEvents(path: string, onEnd?: () => void) {
  const [events, setEvents] = useState<RunEvent[]>([]);
  const ended = useEffectEvent(() => onEnd?.());

  useEffect(() => {
    const source = new EventSource(path);
    for (const type of ['step', 'thinking', 'waiting'])
      source.addEventListener(type, ({ data }: MessageEvent<string>) =>
        setEvents((before) => withEvent(before, JSON.parse(data) as RunEvent)),
      );
    source.addEventListener('end', () => {
      source.close();
      ended();
    });
    source.addEventListener('error', () => {
      if (source.readyState === EventSource.CLOSED) ended();
    });
    return () => source.close();
  }, [path]);

  return events;
}
