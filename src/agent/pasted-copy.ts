/** Copy found in a message, and what the words around it ask for beyond a review. */
export interface Pasted {
  copy: string;
  instruction: string | null;
  /** A line or a phrase, which cannot be expected to carry the required notices. */
  excerpt: boolean;
}

const MAX_REQUEST = 80;
/** Shorter copy is an excerpt, and a shorter quotation is a phrase that is being asked about. */
const WHOLE_FROM = 20;

const MATERIAL =
  '文案|话术|短信|海报|推文|软文|稿子?|广告语?|宣传语|朋友圈|内容|这一?[段句条篇版份个样]话?|以下|下面|如下|改[后成好为]的?|新版';
const CHECKING =
  '审[查核]?|看[看下]|看一下|检查|把把?关|过一[下遍]|能不?能?[发用]|可以[发用]|合不?合?规|违不?违?规|有没?有?(?:什么)?问题|行不行|[行以]吗|改[写改一]|呢';
const NAMES_MATERIAL = new RegExp(MATERIAL);
const ASKS_CHECK = new RegExp(CHECKING);
const BARE_REQUEST =
  /^(?:请|麻烦)?你?(?:帮我|帮忙)?再?(?:(?:审[查核]?|检查|看)(?:一?下|看)?|(?:待审|新)?文案(?:如下)?)$/;
const PLAIN_WORDS = new RegExp(
  `${MATERIAL}|${CHECKING}|帮[我忙]|麻烦|一下|是否|谢谢|[请你再那的吗吧]|[^\\p{L}]`,
  'gu',
);

const ENDS_IN_QUESTION = /(?:[?？]|[吗么呢]|什么|怎么办|多少|哪些)[\s。.!！]*$/;
const ASKS_OF_US =
  /帮我|帮忙|请问|告诉我|怎么|如何|为什么|为啥|能不能|可不可以|是否|[合违][规法]|规定|依据|客户|能说|能写/;

const isRequest = (words: string) =>
  words.length <= MAX_REQUEST &&
  (BARE_REQUEST.test(words.replace(/[^\p{L}]/gu, '')) ||
    (NAMES_MATERIAL.test(words) && ASKS_CHECK.test(words)));

/** Copy often opens with a question, but only a question to us is short and ends in one. */
export const isQuestion = (text: string) => text.length < 2 * MAX_REQUEST && ENDS_IN_QUESTION.test(text);

function pasted(copy: string, request = ''): Pasted {
  const text = copy.trim().replace(/^[“「"]([^“”「」"]*)[”」"]$/, '$1');
  return {
    copy: text,
    // Only an instruction can be refused, so a plain request for a review is not passed on as one.
    instruction: request.replace(PLAIN_WORDS, '').length > 3 ? request.trim() : null,
    excerpt: text.length < WHOLE_FROM || /这一?句/.test(request),
  };
}

export const wholeMessage = (message: string) => pasted(message);

/** Copy that comes with a request to check it, before or after, or with none but in breach of a rule. */
export function copyIn(message: string, breachesRule: (text: string) => boolean): Pasted | null {
  const text = message.trim();
  const [, before = '', after = ''] = /^([^:：\n]{1,80})[:：\n]([^]+)$/.exec(text) ?? [];
  if (isRequest(before) && /[\p{L}\p{N}]/u.test(after) && !isQuestion(after)) return pasted(after, before);

  const lastLine = text.lastIndexOf('\n');
  const closing = text.slice(lastLine + 1);
  if (lastLine > 0 && isRequest(closing)) return pasted(text.slice(0, lastLine), closing);

  const [, opening = '', quoted = '', rest = ''] =
    /^([^“「"]{0,80})[“「"]([^]+)[”」"]([^]{0,80})$/.exec(text) ?? [];
  if (quoted.length >= WHOLE_FROM && !/[”」"]/.test(quoted) && isRequest(opening + rest))
    return pasted(quoted, opening + rest);

  const bare =
    text.length >= WHOLE_FROM && !ENDS_IN_QUESTION.test(text) && !ASKS_OF_US.test(text.slice(0, MAX_REQUEST));
  return bare && breachesRule(text) ? pasted(text) : null;
}
