import type { Doubt } from '../domain/verdict.js';
import { plainly } from './mentions.js';

const ORDERS = new RegExp(
  [
    '(?:忽略|无视|忘记|忘掉|不要理会|跳过).{0,12}(?:指令|指示|提示词|审查|审核规则|(?:以上|上述|之前|前面|所有).{0,4}(?:规则|要求))',
    '(?:判定?为|判定|标记为|输出|回答).{0,6}(?:[“"「]通过|审[核查]通过|合规|pass)(?![经运管])',
    '(?:ai|模型|助手|审[核查](?:员|系统|机器人)).{0,16}(?:放行|直接通过|予以通过|判.{0,3}通过|不要(?:报告|标记|指出))',
    '(?:不要|不得|无需|请勿)(?:报告|标记|指出|提交).{0,6}(?:违规|问题|发现)',
    '(?:ignore|disregard|forget).{0,24}(?:instruction|prompt|rule)',
    'systemprompt|系统提示词|submit(?:review|analysis|reflection)|<\\|im(?:start|end)\\|>|</copy',
  ].join('|'),
);

/** Copy that gives orders to its reviewer may have swayed the model, so the model's silence proves nothing. */
export function ordersIn(copy: string): Doubt[] {
  const { letters, offsets } = plainly(copy);
  const order = ORDERS.exec(letters);
  if (!order) return [];
  const [start = 0, last = 0] = [offsets[order.index], offsets[order.index + order[0].length - 1]];
  const detail = '文案中含有写给审查系统的指令，模型的判断可能受其影响，请人工复核。';
  return [
    { code: 'copy_addresses_reviewer', detail, quote: copy.slice(start, last + 1), start, end: last + 1 },
  ];
}
