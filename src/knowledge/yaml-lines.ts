import { type Event, EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';

/** A value of a YAML file, and the offset at which it begins: negative for an empty one. */
interface Written {
  start: number;
  scalar: string | null;
  isMapping: boolean;
  /** A mapping's keys and values take turns. */
  children: Written[];
}

function startOf(event: Event): number {
  if ('start' in event) return event.start;
  if ('valueStart' in event) return event.valueStart;
  return 'anchorStart' in event ? event.anchorStart : -1;
}

/** js-yaml gives offsets only in its flat list of events, so the nesting is rebuilt here. */
function treeOf(source: string): Written | undefined {
  const documents: Written[] = [];
  const open = [documents];
  for (const event of parseEvents(source, {})) {
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const children: Written[] = [];
    const scalar = event.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : null;
    open
      .at(-1)
      ?.push({ start: startOf(event), scalar, isMapping: event.type === EVENT_ID.MAPPING, children });
    if (event.type !== EVENT_ID.SCALAR && event.type !== EVENT_ID.ALIAS) open.push(children);
  }
  return documents[0]?.children[0];
}

/** The line of the field at `path`, or of the nearest thing around it if the field is missing. */
export function lineOf(source: string, path: PropertyKey[]): number {
  let value = treeOf(source);
  let start = 0;
  for (const step of path) {
    if (!value) break;
    const { isMapping, children } = value;
    const at = children.findIndex(({ scalar }, index) =>
      isMapping ? index % 2 === 0 && scalar === String(step) : index === step,
    );
    if (at < 0) break;
    start = Math.max(start, children[at]?.start ?? 0);
    value = children[isMapping ? at + 1 : at];
  }
  return source.slice(0, start).split('\n').length;
}
