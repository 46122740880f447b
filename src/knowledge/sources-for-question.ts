import type { Passage, PassageKind, Retriever } from '../domain/passage.js';
import type { Library } from '../domain/rule.js';
import type { Scope } from '../domain/scope.js';

const MAX_SOURCES = 5;

export interface Question {
  question: string;
  library: Library;
  scope: Scope;
}

/** A definition or a rule helps an answer, but the law and the firm's files are what it rests on. */
const ASIDES: PassageKind[] = ['term', 'rule'];

/** The passages that answer a question, best first. None means that the answer is "not found". */
export async function sourcesForQuestion(
  retriever: Retriever,
  { question, library, scope }: Question,
): Promise<Passage[]> {
  const kinds: PassageKind[] = ['article', 'document', ...ASIDES];
  const found = await retriever.search({ query: question, kinds, limit: 4 * MAX_SOURCES, library, scope });
  const aside = found.find(({ kind }) => ASIDES.includes(kind));
  return found.filter((passage) => passage === aside || !ASIDES.includes(passage.kind)).slice(0, MAX_SOURCES);
}
