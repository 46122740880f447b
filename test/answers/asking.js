import { call } from '../support/model.js';

export const HANDBOOK = `# 宣传物料管理规程

## 海报审批流程

海报由业务部门在系统中提交，分管领导初审，消保部在三个工作日内复审。复审不通过的退回业务部门修改。通过后取得审批编号，方可发布。

## 差旅

出差住宿每晚不超过450元。
`;

export const RENEWAL = '百万医疗险的广告讲续保时要避开哪些词？';
export const RENEWAL_ARTICLE = 'short-term-health-notice-2021#3';

export const claim = (text, ...sources) => ({ text, sources });
export const answer = (claims, more = {}) => call('submit_answer', { kind: 'answer', claims, ...more });
export const chat = (reply) => call('submit_answer', { kind: 'chat', reply });

/** Starts a conversation as this user. `say` resolves to the message once it has been answered. */
export async function converse(user, opening = {}) {
  const { body: conversation } = await user.post('/v1/conversations', opening);
  const path = `/v1/conversations/${conversation.id}`;
  const say = async (text, more = {}) =>
    (await user.post(`${path}/messages?wait=60`, { text, ...more })).body;
  return { ...conversation, path, say };
}

export const ask = async (user, text, more) => (await converse(user)).say(text, more);

/** All that the model was shown and that a user can read about a run. */
export async function everythingAbout(user, path, model) {
  const replies = await Promise.all([user.get(path), user.get(`${path}/events`)]);
  return JSON.stringify([replies.map(({ body }) => body), model.requests.map(({ body }) => body)]);
}
