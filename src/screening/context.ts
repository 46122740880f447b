import type { Span } from '../domain/finding.js';
import { overlap } from '../domain/spans.js';
import type { Pattern } from './pattern.js';
import type { Sentence } from './sentence.js';

/** The word classes that tell a claim from a mention of one. knowledge/words/context.yaml explains each. */
export const CUES = [
  'term-of-art',
  'denial-next',
  'denial-of-clause',
  'bare-denial',
  'turn',
  'refutation',
  'other-subject',
  'question',
  'rhetoric',
  'answer-yes',
  'answer-no',
  'warning',
  'caution',
  'warning-list',
  'distance',
  'hearsay',
  'request',
  'objection',
  'pitch',
  'product-aside',
  'sober',
  'candid',
] as const;
type Cue = (typeof CUES)[number];
export type Cues = Record<Cue, Pattern>;

/** How far a warning reaches, in sentences: over words that are quoted or reported, and down a list. */
const STORY = 4;
const CAUTION = 2;
const LIST = 12;
const DENIAL_REACH = 30;
const BARE_DENIAL_REACH = 8;
/** What it costs to look up a cue. */
const STEPS = 10;

/** Decides whether the words at `hit` are the copy's own claim. */
export function isClaim(hit: Span, sentence: Sentence, cues: Cues): boolean {
  const { text, glyphs } = sentence;
  const all = (cue: Cue, offset = 0): Span[] => {
    const found = sentence.near(offset)?.find(cues[cue]) ?? [];
    sentence.allowance.spend(STEPS + found.length);
    return found;
  };
  const between = (cue: Cue, from: number, to: number) =>
    all(cue).filter(({ start, end }) => start >= from && end <= to);
  const before = (cue: Cue) => between(cue, 0, hit.start);
  const after = (cue: Cue) => between(cue, hit.end, text.length);
  const quoted =
    glyphs[hit.start]?.quoted === true || glyphs[Math.max(hit.start, hit.end - 2)]?.quoted === true;

  const sameClause = (from: number, to: number) =>
    glyphs
      .slice(from, to + 1)
      .every(({ char, spaced, quoted }, i) => quoted || (!',?'.includes(char) && !(spaced && i > 0)));

  const insideTerm = () =>
    all('term-of-art').some(
      (term) =>
        overlap(term, hit) &&
        (term.start < hit.start || term.end >= hit.end) &&
        !(term.start > hit.start && term.end === hit.end),
    );

  const deniedBy = (cue: Cue, reach: number) =>
    before(cue).some(
      ({ end }) =>
        hit.start - end <= reach &&
        sameClause(end, hit.start) &&
        between('turn', end, hit.start).length === 0,
    );
  const denied = () =>
    before('denial-next').some(({ end }) => end === hit.start) ||
    deniedBy('denial-of-clause', DENIAL_REACH) ||
    deniedBy('bare-denial', BARE_DENIAL_REACH);

  const heldAtArmsLength = () =>
    quoted && all('distance').some((cue) => !glyphs[cue.start]?.quoted && !overlap(cue, hit));

  const refuted = () =>
    after('refutation').some(
      ({ start }) =>
        start - hit.end <= (quoted ? 24 : 8) &&
        (quoted || !/[,?]/.test(text.slice(hit.end + 1, start))) &&
        between('other-subject', hit.end, start).length === 0,
    );

  const refused = () =>
    before('request').some(({ end }) => !pitchedSince(end)) &&
    after('objection').some(({ start }) => between('other-subject', hit.end, start).length === 0);

  const onlyAsked = () => {
    const mark = text.indexOf('?', hit.end);
    const endsInMark = mark >= 0 && (quoted || !text.slice(hit.end, mark).includes(','));
    const asked =
      before('question').some(({ end }) => sameClause(end, hit.start)) ||
      after('question').some(({ start }) => sameClause(hit.end, start));
    if ((!asked && !endsInMark) || (!quoted && all('rhetoric').some(({ end }) => end >= hit.end)))
      return false;
    const answered = (cue: Cue) =>
      after(cue).length > 0 || (text.length - hit.end < 12 && all(cue, 1).some(({ start }) => start < 4));
    return answered('answer-no') || (asked && !answered('answer-yes'));
  };

  // The seller's own pitch ends a warning: 警惕骗局，我们这款保本. A fraudster's pitch, reported, does not.
  // Hearsay ends where the writer takes the floor again: 有朋友问起，其实保本.
  const reported =
    quoted || before('hearsay').some(({ end }) => between('turn', end, hit.start).length === 0);
  const pitchedSince = (from: number) =>
    between('pitch', from, hit.end).some(({ start }) => !glyphs[start]?.quoted);
  const pitchedAfterHearsay = () => {
    const last = Math.max(0, ...before('hearsay').map(({ end }) => end));
    return last > 0 ? pitchedSince(last + 4) : pitchedSince(0);
  };

  const warnedHere = () =>
    all('warning').some(
      (cue) =>
        !overlap(cue, hit) &&
        (reported ? !pitchedAfterHearsay() : !pitchedSince(cue.end <= hit.start ? cue.end : 0)),
    );

  const warnedNearby = () => {
    if (!reported || (!quoted && pitchedAfterHearsay())) return false;
    if (quoted && before('hearsay').length > 0) return true;
    for (let at = -STORY; at <= STORY; at++) {
      const cues = [...all('warning', at), ...(Math.abs(at) <= CAUTION ? all('caution', at) : [])];
      if (cues.some((cue) => at !== 0 || !overlap(cue, hit))) return true;
    }
    return false;
  };

  const listedInWarning = () => {
    if (pitchedSince(0)) return false;
    for (let at = 0; at >= -LIST; at--) {
      if ((at === 0 ? before('warning-list') : all('warning-list', at)).length > 0) return true;
      if (at < 0 && all('pitch', at).length > 0) return false;
    }
    return false;
  };

  return !(
    insideTerm() ||
    denied() ||
    heldAtArmsLength() ||
    refuted() ||
    refused() ||
    onlyAsked() ||
    warnedHere() ||
    warnedNearby() ||
    listedInWarning()
  );
}

/** Likeness is weaker evidence than a pattern, so any sign of doubt, warning or legal drafting rules it out. */
export function isPlainlyAsserted(span: Span, sentence: Sentence, cues: Cues): boolean {
  const inSentence: Cue[] = ['sober', 'warning', 'answer-no', 'objection'];
  const inWords: Cue[] = ['candid', 'denial-of-clause', 'refutation', 'question'];
  return (
    !inSentence.some((cue) => sentence.holds(cues[cue])) &&
    !inWords.some((cue) => sentence.find(cues[cue]).some((found) => overlap(found, span))) &&
    isClaim(span, sentence, cues)
  );
}
