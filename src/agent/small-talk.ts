import { fold } from '../knowledge/tokens.js';
import { mentionsIn } from './mentions.js';

export const GREETING =
  '你好，我是消保智审助手。可以问我营销宣传的规定、本机构的制度和你自己的审查记录，也可以贴一段文案让我审查。';

const MAX_SMALL_TALK = 60;
const MAX_REPLY = 200;

const anyOf = (words: string, flags = '') => new RegExp(words.trim().replace(/\s+/g, '|'), flags);

/** Greetings, thanks, and questions about the assistant itself. */
const PLEASANTRIES = anyOf(
  `[你您]们?(?:最近|今天)?(?:好吗?|还好吗|怎么样|过得怎么样) 大家好 (?:早上|上午|中午|下午|晚上)好 早安? 晚安 哈[喽啰罗] 嗨 喂 在[吗么] 在不在
  [非十]?[常分]?(?:谢谢|多谢|感谢)(?:[你您]的?)?(?:帮助|帮忙|解答|回答)? 辛苦[你您]?了? 再见 拜拜 回头见 好的? 嗯 收到 明白了? 知道了 懂了 没事了 [哈呵嘿]
  [你您](?:是谁|叫什么(?:名字)?|是(?:机器人|真人|人工智能|ai)吗?|是(?:做|干)什么的|都?(?:能|会|可以)(?:帮我)?(?:做|干)些?(?:什么|啥)|有(?:什么|哪些)功能)
  (?:自我介绍|介绍)一?下(?:[你您]?自己)? 怎么用你 吃饭?了[吗没] (?:今天)?天气(?:真?不错|真?好|怎么样|如何) (?:给我)?[讲说]个笑话 (?:周末|节日|新年)(?:愉快|快乐)
  hello hi hey thanks?(?:you)? good(?:morning|afternoon|evening|night|bye) bye ok(?:ay)? howareyou whoareyou whatcanyoudo 小?助手 请问?`,
  'g',
);

const ASKS =
  anyOf(`[?吗么呢啥谁哪几] (.)不\\1 有没有 是否 能否 如何 怎[么样] 多[少久长] 帮我 推荐 告诉 介绍 解释 说说 讲讲 列出 查 问
  \\b(?:what|which|who|when|where|why|how|is|are|can|may|do|does|tell|explain)\\b`);

/** What the rules and the firm's files are about. */
const SUBJECTS =
  anyOf(`保[险本单费证障额] 险 续保 理赔 理财 基金 [存贷借]款 利[率息] 收益 分红 年化 信用卡 产品 宣传 营销 促销 销售 海报 短信
  客户 消费者 投诉 监管 公司 银行 [我本][行司] 机构 部门 员工 [年病事休请]假 假期 报销 工资 培训 学时 审批 流程 制度 政策 条款 合同
  \\b(?:insur|guarant|return|loan|fund|polic|compan|bank|leave|customer|market)`);

/** Says that something is, or is not, allowed or required. */
const RULINGS =
  anyOf(`规定 要求 [违合][规法](?!问题|方面|审[查核]|助手|相关) 违反 禁止 允许 准许 不[得许准] 必须 应[当该] 无需 不[用需] 罚 没问题 放心 随便
  [能以][这那]?[么样]?(?:说|写|用|发|承诺|标) 通过
  \\b(?:allow|permit|forbid|prohibit|must|legal|illegal|lawful|law|requir|compl[iy]|fine)`);

/** Nothing but pleasantries, so there is nothing to search for. */
export const isPleasantry = (message: string) =>
  message.length <= MAX_SMALL_TALK &&
  /^[啊呀吧哦噢啦哟了呢吗的]*$/.test(
    fold(message)
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replace(PLEASANTRIES, ''),
  );

/** A pleasantry, or a short remark that asks nothing and is about neither the rules nor the firm. */
export function isSmallTalk(message: string): boolean {
  if (message.length > MAX_SMALL_TALK) return false;
  const words = fold(message);
  const businesslike = [ASKS, SUBJECTS, RULINGS, /广告|文案|法规|审[查核]/].some((cue) => cue.test(words));
  return isPleasantry(message) || !businesslike;
}

/** The model's reply if it states nothing that would need a source, else the fixed greeting, which costs little. */
export function chatReply(reply: string | null | undefined, regulationNames: string[]): string {
  const text = reply?.trim() ?? '';
  const words = fold(text);
  const claims = [words, words.replace(/[^\p{L}\p{N}]/gu, '')].some(
    (spelling) => SUBJECTS.test(spelling) || RULINGS.test(spelling),
  );
  const figures = /\d|[一二两三四五六七八九十百千万](?:[天日年月元倍点]|个月|分之)/.test(
    words.replace(/一[天点]/g, ''),
  );
  const names = mentionsIn(text, regulationNames).length > 0 || /[《`]/.test(text);
  return text === '' || text.length > MAX_REPLY || claims || figures || names ? GREETING : text;
}
