import fc from 'fast-check';
import { newlyInBreach, seenAt } from '../../src/domain/reaudit.js';

const REGULATIONS = [
  { id: 'old', published: '2020-01-01', effective: null, repealed: null },
  { id: 'new', published: '2026-04-21', effective: '2026-09-30', repealed: null },
];
const citing = (...ids) =>
  ids.map((regulation) => ({ regulation, title: regulation, article: 1, item: null, condition: null }));
const FINDING = {
  id: 'f',
  ruleId: 'r',
  title: '规则',
  category: 'absolute-claim',
  severity: 'medium',
  start: 2,
  end: 6,
  source: 'rule',
  citations: citing('old'),
};
const PASSED = { verdict: 'pass', rulings: [] };
const UNCHANGED = {
  asOf: '2026-09-01',
  seen: [],
  rules: [{ id: 'r' }],
  rulesChanged: false,
  productChanged: false,
};

const seen = (decision, changes = {}) => ({ seen: seenAt(decision, [{ ...FINDING, ...changes }]) });
const dismissed = { verdict: 'revise', rulings: [{ findingId: 'f', action: 'dismissed' }] };
const both = { citations: citing('old', 'new') };

test.each([
  ['only a new regulation forbids it', { citations: citing('new') }, {}, 'new_regulation'],
  ['it was let stand, and a regulation has come into force on it', both, seen(dismissed), 'new_regulation'],
  [
    'older law forbade it too, and the model has found it only now',
    { ...both, source: 'model' },
    {},
    'newly_found',
  ],
  ['its rule is new', {}, { rules: [] }, 'new_rule'],
  ['its rule has been widened', {}, { rulesChanged: true }, 'stricter_rule'],
  ['it was advice, and is graver now', {}, seen(PASSED, { severity: 'low' }), 'stricter_rule'],
  [
    'the same rule was let stand elsewhere in the copy',
    { source: 'model' },
    seen(PASSED, { start: 6, end: 9 }),
    'newly_found',
  ],
  ['it was let stand in overlapping words', {}, seen(PASSED, { start: 5, end: 9 }), undefined],
  ['approval was on condition that it be fixed', both, seen({ verdict: 'revise', rulings: [] }), undefined],
  ['it is only advice', { severity: 'low', citations: citing('new') }, {}, undefined],
])('when %s', (_, finding, before, code) => {
  const [found] = newlyInBreach([{ ...FINDING, ...finding }], { ...UNCHANGED, ...before }, REGULATIONS);
  expect(found?.reason.code).toBe(code);
});

test('with nothing changed, what was signed is never new, and any other breach always is', () => {
  const finding = fc
    .record({
      ruleId: fc.constantFrom('a', 'b'),
      severity: fc.constantFrom('high', 'medium', 'low'),
      start: fc.option(fc.nat(9)),
    })
    .map((drawn) => ({ ...FINDING, ...drawn, end: drawn.start === null ? null : drawn.start + 3 }));
  fc.assert(
    fc.property(fc.array(finding), fc.constantFrom(PASSED, dismissed), (findings, decision) => {
      const before = { ...UNCHANGED, seen: seenAt(decision, findings) };
      expect(newlyInBreach([...findings, FINDING], before, REGULATIONS)).toMatchObject([FINDING]);
    }),
    { seed: 8 },
  );
});
