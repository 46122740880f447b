import { sharedWith } from '../knowledge/shared-wording.js';

export interface Exchange {
  asked: string;
  answered: string;
}

/** Of the budget, the share that the latest exchanges may take in full. The rest holds older ones in brief. */
const RECENT_SHARE = 0.6;
const BRIEF = { asked: 40, answered: 30 };
const GAP = '（……）';

/** An estimate that needs no tokeniser and errs high: a token a Chinese character, and one for three of ASCII. */
const tokensOf = (character: string) => (character < '\x80' ? 1 / 3 : 1);

export const tokensIn = (text: string) =>
  Math.ceil(Array.from(text).reduce((sum, character) => sum + tokensOf(character), 0));

function clipped(text: string, tokens: number): string {
  let [kept, room] = ['', tokens - 1];
  for (const character of text) {
    if ((room -= tokensOf(character)) < 0) return `${kept}…`;
    kept += character;
  }
  return kept;
}

const lines = ({ asked, answered }: Exchange, room = { asked: Infinity, answered: Infinity }) =>
  `用户：${clipped(asked, room.asked)}\n助手：${clipped(answered, room.answered)}`;

/**
 * The conversation within a budget of tokens. The latest exchanges stay whole. Older ones are cut to their opening
 * words, and kept while there is room: the first, which sets the subject, then those most like the new message.
 * No model rewrites them, so compression costs no call and cannot put words into anyone's mouth.
 */
export function compressed(exchanges: Exchange[], message: string, budget: number): string {
  const whole = exchanges.map((exchange) => lines(exchange)).join('\n');
  if (tokensIn(whole) <= budget) return whole;

  const kept = new Map<number, string>();
  let spent = 0;
  function keep(at: number, text: string, within: number): boolean {
    const cost = tokensIn(`${text}\n${GAP}\n`);
    if (spent + cost > within) return false;
    spent += cost;
    kept.set(at, text);
    return true;
  }

  const recent = budget * RECENT_SHARE;
  for (const [at, exchange] of [...exchanges.entries()].reverse()) {
    if (keep(at, lines(exchange), recent)) continue;
    if (kept.size === 0) keep(at, lines(exchange, { asked: recent * 0.35, answered: recent * 0.5 }), budget);
    break;
  }
  const likeness = sharedWith(message);
  const older = [...exchanges.entries()]
    .filter(([at]) => !kept.has(at))
    .map(([at, exchange]) => ({ at, exchange, worth: at === 0 ? 2 : likeness(exchange.asked) }))
    .sort((a, b) => b.worth - a.worth || b.at - a.at);
  for (const { at, exchange } of older) keep(at, lines(exchange, BRIEF), budget);

  return [...kept]
    .sort(([a], [b]) => a - b)
    .map(([at, text]) => (at === 0 || kept.has(at - 1) ? text : `${GAP}\n${text}`))
    .join('\n');
}

const LEANS_BACK =
  /^(?:那么?|还有|另外|如果是|要是|换成)|呢[?？]?$|^.{0,6}(?:这样|这种|这么|它|上面|刚才|上述)/;
const MAX_FOLLOW_UP = 30;

/** Whether a message makes sense only after the one before it, as 那短信呢 does. */
export const leansBack = (message: string) =>
  message.trim().length <= MAX_FOLLOW_UP && LEANS_BACK.test(message.trim());
