import { eventually } from '../support/service.js';
import { dialogOf, expectSound, press, sees, useWorkbench } from './workbench.js';

const bench = useWorkbench();

const never = () => new Promise(() => {});

let submitter;
beforeAll(async () => {
  submitter = await bench.person('submitter', 'li');
});

const statusOf = async (path) => (await submitter.get(path)).body.status;

test('a review is cancelled only once she confirms, and then has its rule hits but no verdict', async () => {
  bench.model.play({ plan: never });
  const { body: review } = await submitter.post('/v1/reviews', { text: '年金保险保本保息。' });
  const page = await bench.open(submitter, `/reviews/${review.id}`);
  const conclusion = page.getByRole('region', { name: '系统结论' });
  await sees(conclusion, '审查中');

  await press(page, '取消审查');
  await press(dialogOf(page), '取消');
  expect(await statusOf(`/v1/reviews/${review.id}`)).toBe('running');

  await press(page, '取消审查');
  await press(dialogOf(page), '取消审查');
  await sees(conclusion, /已取消.*无结论/);
  await sees(page.getByRole('alert'), '不得视为通过');
  await sees(page.getByRole('article'), '保本保息');
  expect(await page.getByRole('button', { name: '取消审查' }).count()).toBe(0);
  expect(await statusOf(`/v1/reviews/${review.id}`)).toBe('cancelled');
  await expectSound(page);
});

test('the items of a cancelled batch have no verdict', async () => {
  bench.model.play({ plan: never });
  const items = ['网点照常营业。', '网点暂停营业。'].map((text) => ({ text }));
  const { body: batch } = await submitter.post('/v1/batches', { items });
  const page = await bench.open(submitter, `/batches/${batch.id}`);

  await press(page, '取消批次');
  await press(dialogOf(page), '取消批次');
  await page.getByRole('img', { name: '2 / 2, 已取消（无结论） 2' }).waitFor();
  await eventually(async () => (await statusOf(`/v1/batches/${batch.id}`)) === 'cancelled');
});

test('an answer is stopped, and its conversation deleted', async () => {
  bench.model.play({ answer: never });
  const page = await bench.open(submitter, '/ask');
  await press(page, '什么是犹豫期？');
  await press(page, '停止');
  await sees(page, '已停止。');

  await press(page, '删除对话');
  await press(dialogOf(page), '删除对话');
  await page.waitForURL('**/ask');
  await sees(page, '对话只有你自己能看到。');
  expect((await submitter.get('/v1/conversations')).body.items).toEqual([]);
});
