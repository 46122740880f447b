import type { Passage, Retriever } from '../domain/passage.js';
import type { Library } from '../domain/rule.js';
import type { Scope } from '../domain/scope.js';

export const MAX_SOURCES = 5;

export interface Question {
  question: string;
  library: Library;
  scope: Scope;
}

/** The passages that answer a question, best first. None means that the answer is "not found". */
export function sourcesForQuestion(
  retriever: Retriever,
  { question, library, scope }: Question,
): Promise<Passage[]> {
  const kinds = ['article', 'document', 'term', 'rule'] as const;
  return retriever.search({ query: question, kinds: [...kinds], limit: MAX_SOURCES, library, scope });
}
