import type { Span } from '../domain/finding.js';

/** Models tidy what they quote: spaces, invisible characters, quotation marks and full-width forms. */
const UNTIDY = /[\s\p{Cf}"'“”‘’「」『』]/u;
/** They also end a quote with a stop of their own, and write one kind of stop for another. */
const STOP = /[,.;:!?。、]/g;
const OUTER_STOPS = /^,+|(?<!,),+$/g;
const NEGATION = /[不非无未]/;

function tidied(text: string): { letters: string; spans: Span[] } {
  const spans: Span[] = [];
  let letters = '';
  let start = 0;
  for (const character of text) {
    const span = { start, end: (start += character.length) };
    const plain = UNTIDY.test(character) ? '' : character.normalize('NFKC').replace(STOP, ',');
    letters += plain;
    while (spans.length < letters.length) spans.push(span);
  }
  return { letters, spans };
}

const wordsOf = (quote: string) => tidied(quote).letters.replace(OUTER_STOPS, '');

/**
 * Returns a function that finds a quote in the text, or gives null. Of several places, it prefers one that is
 * not negated, then one that it has not given for the same `purpose` before.
 */
export function quoteFinder(text: string): (quote: string, purpose?: string) => Span | null {
  const { letters, spans } = tidied(text);
  const given = new Set<string>();

  return (quote, purpose = '') => {
    const sought = wordsOf(quote);
    if (!/[\p{L}\p{N}\p{So}]/u.test(sought)) return null;
    const places: number[] = [];
    for (let at = letters.indexOf(sought); at >= 0; at = letters.indexOf(sought, at + sought.length))
      places.push(at);
    const asserted = places.filter((at) => !NEGATION.test(letters.charAt(at - 1)));
    const at = asserted.find((place) => !given.has(`${purpose}@${place}`)) ?? asserted[0] ?? places[0];
    if (at === undefined) return null;
    given.add(`${purpose}@${at}`);
    const [first, last] = [spans[at], spans[at + sought.length - 1]];
    return first && last ? { start: first.start, end: last.end } : null;
  };
}

/** Whether two quotes are of the same words, one perhaps shorter. */
export function sameWords(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  return first !== '' && second !== '' && (first.includes(second) || second.includes(first));
}
