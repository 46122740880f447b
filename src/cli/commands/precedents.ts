import colours from 'picocolors';
import { type FindingPrecedents, type Precedent, PRECEDENT_RULING_NAMES } from '../../domain/precedent.js';
import type { Review } from '../../domain/review.js';
import { everything, withService } from '../client.js';
import { print, printable, printJson } from '../output.js';

function precedentLine({
  illustrative,
  withheld,
  signedOn,
  reviewer,
  ruling,
  quote,
  reason,
}: Precedent): string {
  const origin = illustrative ? '示例案例（虚构）' : [signedOn, reviewer].filter(Boolean).join(' ');
  const words = withheld
    ? '（他人的文案，不予显示）'
    : `${quote === null ? '' : `“${quote}”`}${reason ?? ''}`;
  return printable(`  ${origin}  ${PRECEDENT_RULING_NAMES[ruling]}  ${words.replace(/\s+/g, ' ')}`);
}

export async function precedents(id: string, { json }: { json?: boolean }): Promise<void> {
  const path = `/v1/reviews/${encodeURIComponent(id)}`;
  const [{ findings }, items] = await withService((client) =>
    Promise.all([client.call<Review>(path), everything<FindingPrecedents>(client, `${path}/precedents`)]),
  );
  const lines = items.flatMap(({ findingId, upheld, dismissed, precedents: cases }) => {
    const { quote = null, title = '' } = findings.find((finding) => finding.id === findingId) ?? {};
    const tally =
      upheld + dismissed > 0 ? `本机构认定违规 ${upheld} 次，不违规 ${dismissed} 次` : '本机构尚无类似裁定';
    const heading = colours.bold(printable(quote === null ? title : `“${quote}”  ${title}`));
    return [`${heading}  ${tally}`, ...cases.map(precedentLine)];
  });
  if (json) items.forEach(printJson);
  else print(lines.join('\n') || 'The review has no findings.');
}
