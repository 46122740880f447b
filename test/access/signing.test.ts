import fc from 'fast-check';
import { Signing, signingOf } from '../../src/domain/signing.js';

const copy = fc.string({
  unit: fc.constantFrom('保', '本', '😀', '𠮷', ' ', '\n', 'a'),
  minLength: 1,
  maxLength: 12,
});
const offset = fc.option(fc.nat(16), { nil: undefined });

test('an added finding that is taken quotes whole characters of the copy, exactly where it says', () => {
  let taken = 0;
  fc.assert(
    fc.property(copy, fc.option(copy, { freq: 2 }), offset, offset, (text, quote, start, end) => {
      const added = [{ category: 'return-promise', explanation: '承诺收益', quote, start, end }];
      const review = { text, findings: [], status: 'completed', attempt: 1, decision: null };
      const finding = signingOf(review).safeParse(Signing.parse({ verdict: 'reject', added })).data?.added[0];
      if (!finding) return;
      if (quote === null && start === undefined && end === undefined) return expect(finding.quote).toBeNull();
      taken++;
      expect(text.slice(finding.start, finding.end)).toBe(finding.quote);
      expect(finding).toMatchObject({ quote: quote ?? finding.quote, start: start ?? finding.start });
      expect(finding.quote.isWellFormed() && finding.quote.trim() !== '').toBe(true);
    }),
    { seed: 7, numRuns: 3000 },
  );
  expect(taken).toBeGreaterThan(100);
});
