import fc from 'fast-check';
import { blocksOf, piecesOf } from '../../web/review/marks.js';

const text = fc
  .array(fc.tuple(fc.constantFrom('保', '。', '\n', '\r\n', '😀', 'a'), fc.integer({ min: 1, max: 2000 })), {
    minLength: 1,
  })
  .map((runs) => runs.map(([character, times]) => character.repeat(times)).join(''));

test('blocks and pieces spell the copy, and each mark covers exactly its own words', () => {
  fc.assert(
    fc.property(text, fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 4000 }))), (copy, spans) => {
      const marks = spans.map(([at, length], number) => {
        const start = at % copy.length;
        return { start, end: Math.min(start + length, copy.length), number, tone: 'high' };
      });
      const blocks = blocksOf(copy);
      const pieces = blocks.flatMap((block) => piecesOf(block.text, block.offset, marks));
      const spelt = (some) => some.map((piece) => piece.text).join('');

      expect(blocks.every((block) => block.text.isWellFormed())).toBe(true);
      expect(spelt(pieces)).toBe(copy);
      for (const mark of marks) {
        expect(spelt(pieces.filter(({ covering }) => covering.includes(mark)))).toBe(
          copy.slice(mark.start, mark.end),
        );
        expect(pieces.filter(({ closing }) => closing.includes(mark.number))).toHaveLength(1);
      }
    }),
    { seed: 7 },
  );
});
