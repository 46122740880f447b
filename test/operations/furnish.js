import { itemsOf } from '../support/batches.js';
import { addUser, invite } from '../support/people.js';
import { formOf } from '../support/service.js';

export const COPY = '安享年金险，保本保息，比存款利息高。';

/** The body of a reply that had to succeed. */
export async function made(sending) {
  const { status, body } = await sending;
  if (status >= 300) throw new Error(`${status}: ${body.detail}`);
  return body;
}

/** Uses a service as a firm would, so that its store holds some of everything. Returns what was made. */
export async function furnish(service) {
  const [submitter, reviewer] = [
    await addUser(service, 'submitter', 'wang'),
    await addUser(service, 'reviewer', 'li'),
  ];
  await invite(service, reviewer);
  await made(service.send('PUT', '/v1/house-rules', { rules: [{ words: ['尊享至上'] }] }));
  const manual = formOf({ '差旅办法.txt': '第一条 员工出差的住宿费每晚不超过五百元，凭发票报销。' });
  const { items: documents } = await made(service.post('/v1/knowledge/documents', manual));
  const records = await made(
    service.post('/v1/records', { name: '年假余额', rows: [{ username: 'wang', 天数: 7 }] }),
  );
  const facts = { guaranteedRate: 1.75 };
  const product = await made(service.post('/v1/products', { name: '安享年金', kind: 'annuity', facts }));
  await made(
    service.post(
      `/v1/products/${product.id}/terms`,
      formOf({ '条款.txt': '第一条 本合同的保证利率为1.75%。' }),
    ),
  );

  const upload = formOf({ '海报.txt': COPY }, { productId: product.id });
  const review = await made(submitter.post('/v1/reviews?wait=60', upload, { 'idempotency-key': 'poster' }));
  await made(submitter.post(`/v1/reviews/${review.id}/replay?wait=60`, { from: 'start' }));
  const rulings = [{ findingId: review.findings[0].id, action: 'accepted' }];
  await made(
    reviewer.post(`/v1/reviews/${review.id}/decision`, { verdict: 'revise', opinion: '删去保本', rulings }),
  );
  const batch = await made(submitter.post('/v1/batches?wait=60', { items: [...itemsOf(2), { text: '' }] }));
  const reaudit = await made(reviewer.post('/v1/reaudits?wait=60', { depth: 'rules' }));
  const conversation = await made(submitter.post('/v1/conversations', {}));
  const question = { text: '出差住宿费怎么报销？' };
  const message = await made(
    submitter.post(`/v1/conversations/${conversation.id}/messages?wait=60`, question),
  );
  return {
    submitter,
    reviewer,
    document: documents[0],
    records,
    product,
    review,
    batch,
    reaudit,
    conversation,
    message,
  };
}

/** Where all that `furnish` made can be read back, and by whom. */
export const readingsOf = ({ review, batch, reaudit, conversation, product, submitter }) => [
  ...['', '/decisions', '/attempts', '/trace', '/file'].map((part) => ({
    path: `/v1/reviews/${review.id}${part}`,
    key: submitter.key,
  })),
  { path: `/v1/conversations/${conversation.id}/messages`, key: submitter.key },
  ...[
    `/v1/batches/${batch.id}`,
    `/v1/batches/${batch.id}/reviews`,
    `/v1/reaudits/${reaudit.id}`,
    `/v1/products/${product.id}`,
  ]
    .concat(['/v1/users', '/v1/house-rules', '/v1/knowledge/documents', '/v1/records', '/v1/learning/rules'])
    .map((path) => ({ path })),
];

/** The replies, less the links to a Temporal UI, which are not stored. */
export const readAll = (service, readings) =>
  Promise.all(
    readings.map(async ({ path, key }) => {
      const body = await made(service.as(key).get(path));
      return JSON.parse(JSON.stringify(body, (name, value) => (name === 'workflowUrl' ? undefined : value)));
    }),
  );
