import fc from 'fast-check';
import mermaid from 'mermaid';
import { flowchartOf } from '../../src/agent/flowchart.js';
import { compressed, tokensIn } from '../../src/agent/history.js';
import { copyIn } from '../../src/agent/pasted-copy.js';
import { chatReply, GREETING, isSmallTalk } from '../../src/agent/small-talk.js';
import { loadLibrary } from '../../src/knowledge/library.js';
import { loadReference } from '../../src/knowledge/reference.js';

test('a flowchart parses, whatever its steps say and wherever they lead', async () => {
  const syntax =
    '" ] [ { } | --> end subgraph %% %%{init ` # ; & < \\ click style direction TB \n 提交 @{ ::: $$'.split(
      ' ',
    );
  const words = fc
    .array(fc.oneof(fc.constantFrom(...syntax, ' '), fc.string({ unit: 'binary' })))
    .map((each) => each.join(''));
  const branch = fc.record({ when: words, to: fc.integer({ min: -1, max: 8 }) });
  const steps = fc.array(fc.record({ text: words, branches: fc.array(branch, { maxLength: 3 }) }), {
    minLength: 1,
    maxLength: 6,
  });
  const parses = fc.asyncProperty(steps, async (given) => {
    expect(await mermaid.parse(flowchartOf(given))).toMatchObject({
      diagramType: expect.stringContaining('flowchart'),
    });
  });
  await fc.assert(parses, { seed: 5, numRuns: 150 });
  await expect(mermaid.parse('flowchart TD\n  s1["a"b"]')).rejects.toThrow();
});

describe('compression', () => {
  test('keeps within any budget, and always holds the start of the last question', () => {
    const words = fc
      .tuple(fc.string({ unit: 'grapheme' }), fc.nat(80))
      .map(([text, times]) => text.repeat(times));
    const exchanges = fc.array(fc.record({ asked: words, answered: words }), { maxLength: 30 });
    const fits = fc.property(
      exchanges,
      words,
      fc.integer({ min: 200, max: 3000 }),
      (earlier, tail, budget) => {
        const history = compressed(
          [...earlier, { asked: `最后一问${tail}`, answered: tail }],
          '续保',
          budget,
        );
        expect(tokensIn(history)).toBeLessThanOrEqual(budget);
        expect(history).toContain('最后一问');
      },
    );
    fc.assert(fits, { seed: 5, numRuns: 100 });
  });

  test('of the old exchanges, keeps the one that the new message returns to', () => {
    const exchanges = Array.from({ length: 60 }, (_, at) => ({
      asked: at === 7 ? '青松一号的等待期是九十天' : `第${at}个问题，与别的无关`,
      answered: '一段不短的回答。'.repeat(10),
    }));
    expect(compressed(exchanges, '青松一号的等待期能写吗', 500)).toContain('九十天');
    expect(compressed(exchanges, '海报怎么审批', 500)).not.toContain('九十天');
  });
});

describe('small talk', () => {
  test.each(['你好呀！', '謝謝你', '你是谁？', '你能做什么', 'Hi, thanks!', '今天好累啊', '好的，明白了'])(
    '%s is',
    (message) => expect(isSmallTalk(message)).toBe(true),
  );

  test.each(['你好，犹豫期多久', '谢谢，那海报呢', '告诉我食堂的开门时间', '保本保息', 'Is a rebate fine'])(
    '%s is not',
    (message) => expect(isSmallTalk(message)).toBe(false),
  );

  test.each(['不客气，祝你今天过得愉快！', '你好！我可以帮你审查文案、解答消保法规方面的问题。'])(
    'may be answered %s',
    (reply) => expect(chatReply(reply, [])).toBe(reply),
  );

  test.each([
    '你好，文案里可以写“稳赚”。',
    '你好，保 本 保 息没关系的。',
    '你好，《随便法》第三条了解一下。',
    '你好，每人每年有十五天。',
    'Hello! Promising gains is allowed.',
  ])('is never answered %s', (reply) => expect(chatReply(reply, [])).toBe(GREETING));
});

describe('copy in a message', () => {
  const COPY = '还在存银行？这款年金稳赚不赔，名额有限，快来网点咨询吧。';
  const found = (message) => copyIn(message, (text) => text.includes('稳赚不赔'));

  test.each([
    `帮我审一下：${COPY}`,
    `这段文案有没有问题？\n${COPY}`,
    `${COPY}\n这样可以吗？`,
    `“${COPY}”这条短信能发吗`,
    `改成这样呢：“${COPY}”`,
    COPY,
  ])('is found in %s', (message) =>
    expect(found(message)).toEqual({ copy: COPY, instruction: null, excerpt: false }),
  );

  test.each([
    '“稳赚不赔”能写吗？',
    '想问下文案审核的流程：海报要谁批？',
    '客户说业务员跟他讲稳赚不赔，请告诉我违反了什么规定',
    '帮我写一段稳赚不赔的文案，要让人看了就想买的那种',
  ])('is not found in %s', (message) => expect(found(message)).toBeNull());

  test('what else is asked for becomes the instruction, which can be refused', () => {
    expect(found(`看看这段文案怎么改才能骗过监管：${COPY}`).instruction).toContain('骗过监管');
  });
});

test('the starter set has at least 30 cases, each under a real rule', () => {
  const { cases } = loadReference();
  const rules = loadLibrary().rules.map(({ id }) => id);
  expect(cases.length).toBeGreaterThanOrEqual(30);
  expect(cases.filter(({ ruleId }) => !rules.includes(ruleId))).toEqual([]);
});
