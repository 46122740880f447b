import { QuestionCase, renderQuestionScore, scoreQuestions } from '../../src/evaluation/questions.js';

const article = (number) => ({ regulation: 'law', article: number });
const asked = (id, ...numbers) =>
  QuestionCase.parse({
    id,
    question: `问题${id}`,
    answerable: numbers.length > 0,
    articles: numbers.map(article),
  });
const answered = (...numbers) => ({ outcome: 'answered', sources: numbers.map(article) });

const score = scoreQuestions(
  [
    asked('first', 1),
    asked('fifth', 9, 5),
    asked('sixth', 6),
    asked('failed', 1),
    asked('declined'),
    asked('guessed'),
    asked('lost'),
  ],
  new Map([
    ['first', answered(1)],
    ['fifth', answered(1, 2, 3, 4, 5)],
    ['sixth', answered(1, 2, 3, 4, 5, 6)],
    ['declined', { outcome: 'not_found', sources: [] }],
    ['guessed', answered(1)],
  ]),
);

test('only the first five sources count, and a case with no result is a miss', () => {
  expect(score.answerable).toEqual({ total: 4, found: 2, first: 1 });
  expect(score.unanswerable).toEqual({ total: 3, notFound: 1 });
  expect(score.misses.map(({ id }) => id)).toEqual(['sixth', 'failed', 'guessed', 'lost']);
});

test('the text gives the shares and lists the misses', () => {
  const text = renderQuestionScore(score);
  expect(text).toMatch(/first 5 sources +50\.0% \(2\/4\)/);
  expect(text).toContain('guessed  问题guessed\n    expected not_found\n    got      law#1');
});

test('an answerable case must name an article', () => {
  expect(QuestionCase.safeParse({ id: 'a', question: '问', answerable: true }).error.issues[0].path).toEqual([
    'articles',
  ]);
});
