import { conclusionOf, hasEnded, type Review } from '#src/domain/review.js';
import type { Verdict } from '#src/domain/verdict.js';
import { t } from '../language.js';
import { statusName, verdictGroupName } from '../names.js';
import { Tag, type Tone } from './Tag.js';

type Concluded = Pick<Review, 'status' | 'verdict' | 'meaningChecked'>;

export const VERDICT_TONES: Record<Verdict, Tone> = {
  reject: 'high',
  needs_human: 'doubt',
  revise: 'medium',
  pass: 'good',
};

function inEnglish({ status, verdict, meaningChecked }: Concluded) {
  if (verdict === null) return statusName(status) + (hasEnded(status) ? ' (no verdict)' : '');
  if (verdict !== 'pass') return verdictGroupName(verdict);
  return meaningChecked ? 'Pass' : 'No rule hit (meaning not checked)';
}

export const conclusionName = (review: Concluded) => t(conclusionOf(review), inEnglish(review));

/** Green is kept for copy whose meaning was checked. */
export function toneOf({ status, verdict, meaningChecked }: Concluded): Tone {
  if (verdict === null) return hasEnded(status) ? 'void' : 'plain';
  return verdict === 'pass' && !meaningChecked ? 'plain' : VERDICT_TONES[verdict];
}

export const Conclusion = ({ review }: { review: Concluded }) => (
  <Tag tone={toneOf(review)}>{conclusionName(review)}</Tag>
);
