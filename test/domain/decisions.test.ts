import fc from 'fast-check';
import { ground } from '../../src/domain/ground.js';
import { sectionsOf } from '../../src/domain/sections.js';
import { verdictOf } from '../../src/domain/verdict.js';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 2 });

const ruleId = fc.constantFrom('a', 'b', 'c');
const proposals = (entry) =>
  fc
    .array(
      fc.record({
        span: fc.option(fc.nat(3).map((start) => ({ start, end: start + 2 }))),
        ruleId: fc.option(ruleId),
        applies: fc.boolean(),
        known: fc.boolean(),
        excused: fc.boolean(),
      }),
    )
    .map((all) => all.map((proposal, index) => ({ ...proposal, entry, index })));
const findingsIn = (judged) => judged.filter(({ fate }) => fate === 'finding');

test('a finding has a real quote and a rule that was shown and applies', () => {
  holds(proposals('first'), fc.array(ruleId), (proposed, shown) => {
    for (const finding of findingsIn(ground([], proposed, shown)))
      expect(finding).toMatchObject({
        span: expect.anything(),
        ruleId: shown.find((id) => id === finding.ruleId),
        applies: true,
        excused: false,
        known: false,
      });
  });
});

test('a later submission erases no finding', () => {
  holds(proposals('first'), proposals('second'), fc.array(ruleId), (first, second, shown) => {
    const earlier = ground([], first, shown);
    expect(ground(earlier, second, shown)).toEqual(expect.arrayContaining(findingsIn(earlier)));
  });
});

test('a pass has no doubt, no dispute and nothing graver than advice', () => {
  const finding = fc.record({
    severity: fc.constantFrom('high', 'medium', 'low'),
    disputed: fc.option(fc.constant('why')),
  });
  holds(
    fc.array(finding, { maxLength: 3 }),
    fc.array(fc.constant({}), { maxLength: 1 }),
    (findings, doubts) => {
      const clean =
        doubts.length === 0 && findings.every(({ severity, disputed }) => severity === 'low' && !disputed);
      expect(verdictOf(findings, doubts) === 'pass').toBe(clean);
    },
  );
});

test('sections cover the text, keep to their length and split no character', () => {
  holds(
    fc.array(fc.constantFrom('字', '，', '。', '\n', '😀'), { maxLength: 200, size: 'max' }),
    (characters) => {
      const text = characters.join('');
      const parts = sectionsOf(text, 12).map(({ start, end }) => text.slice(start, end));
      expect(parts.join('')).toBe(text);
      expect(parts.filter((part) => part.length > 12 || !part.isWellFormed())).toEqual([]);
    },
  );
});
