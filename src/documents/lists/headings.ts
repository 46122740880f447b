/** A heading as it is compared: without case, width, spaces, a note in brackets or the star of a required field. */
export const headingKey = (heading: string) =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, '')
    .replace(/[\s*:_\-\u200B\uFEFF]/g, '');

/** The usual headings of each column, best first. A later pattern counts only if no earlier one matches. */
const USUAL = {
  text: [
    /^(?!.*(建议|意见|备注|说明|改写|修改后|审核后))(\p{L}{0,6}(文案|话术|話術|正文|文本|内容|內容|宣传语|广告语|广告词)|原文|文案原文|(ad|marketing|sms|message)?(text|copy|content|body)|message|script|copywriting)$/u,
    /^(宣传|营销|广告)?(文字|用语|材料|物料|素材)$/,
  ],
  ref: [
    /^(ref|reference|refno|refid|id|(物料|素材|文案|材料|送审|审查|审核|稿件|广告)(编号|編號|编码|单号|号|id))$/,
    /^(编号|編號|编码|单号|流水号|(申请|工单|任务|内容)(编号|单号|id)|(item|material|ad|copy)(id|no|ref)|code)$/,
    /^(序号|序號|no\.?|#|number|index)$/,
  ],
  product: [
    /^(产品(类型|类别|种类|分类)|產品類型|险种|险种类型|product(type|category))$/,
    /^(产品|產品|所属产品|product)$/,
    /^(产品名称|productname)$/,
  ],
  channel: [
    /^((投放|发布|宣传|推广|营销)?(渠道|平台|媒介)|渠道类型|channel)$/,
    /^(\p{L}{1,4}渠道|medium|platform)$/u,
  ],
};

export type Role = keyof typeof USUAL;
export const ROLES = Object.keys(USUAL) as Role[];

const LONGEST_HEADING = 80;

/** The columns that could play a role: those that have the heading picked, or else its best usual one. */
export function columnsFor(role: Role, headings: string[], picked?: string): number[] {
  const keys = headings.map((heading) => (heading.length > LONGEST_HEADING ? '' : headingKey(heading)));
  const where = (test: (key: string, heading: string) => boolean) =>
    keys.flatMap((key, column) => (test(key, headings[column] ?? '') ? [column] : []));
  const candidates = picked
    ? [
        where((_, heading) => heading.trim() === picked.trim()),
        where((key) => !!key && key === headingKey(picked)),
      ]
    : USUAL[role].map((pattern) => where((key) => pattern.test(key)));
  return candidates.find((columns) => columns.length > 0) ?? [];
}
