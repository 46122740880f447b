import type { Finding } from '../domain/finding.js';
import { articleId, type Passage } from '../domain/passage.js';
import { officialWords } from './articles.js';

/** Gives each citation the official words, where its regulation has been imported. */
export async function withOfficialWords<F extends Finding>(
  findings: F[],
  imported: { passagesWith(ids: string[]): Promise<Passage[]> },
): Promise<F[]> {
  const cited = findings.flatMap(({ citations }) => citations);
  const ids = new Set(cited.map(({ regulation, article }) => articleId(regulation, article)));
  const texts = new Map((await imported.passagesWith([...ids])).map(({ id, text }) => [id, text]));
  return findings.map((finding) => ({
    ...finding,
    citations: finding.citations.map((citation) => {
      const text = texts.get(articleId(citation.regulation, citation.article));
      return text ? { ...citation, text: officialWords(text, citation.item) } : citation;
    }),
  }));
}
