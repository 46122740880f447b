import { reviewPassage } from '../agent/about-review.js';
import { shanghaiDate } from '../domain/dates.js';
import { type Passage, plainPassage } from '../domain/passage.js';
import type { PersonalTool } from '../domain/tools.js';
import { sharedWith } from '../knowledge/shared-wording.js';
import type { OwnRecords } from '../store/personal-records.js';
import type { Work } from './context.js';

const REVIEWS_LISTED = 10;
const MAX_RECORDS_LENGTH = 4000;

async function myReviews({ store, run }: Work): Promise<Passage[]> {
  const reviews = await store.reviews.list({ ownerId: run.ownerId }, { limit: REVIEWS_LISTED + 1 });
  const count =
    reviews.length > REVIEWS_LISTED
      ? `超过 ${REVIEWS_LISTED} 项审查，这里只列最近的`
      : ` ${reviews.length} 项审查`;
  return [
    plainPassage('review', 'reviews', '我的审查', `你提交过${count}。`),
    ...reviews
      .slice(0, REVIEWS_LISTED)
      .map((review, at) => reviewPassage(review, { listed: at === 0 ? 5 : 0 })),
  ];
}

function recordPassage(username: string, { id, name, columns, uploadedAt, rows }: OwnRecords): Passage {
  let room = MAX_RECORDS_LENGTH;
  const lines = rows
    .map((cells) => columns.flatMap((column, at) => (cells[at] ? `${column}：${cells[at]}` : [])).join('；'))
    .map((line) => line.slice(0, MAX_RECORDS_LENGTH))
    .filter(({ length }) => (room -= length) >= 0);
  if (lines.length < rows.length) lines.push(`（共 ${rows.length} 行，只列出前 ${lines.length} 行）`);
  const title = `${username}本人的记录：${name}（${shanghaiDate(new Date(uploadedAt))} 上传）`;
  return { ...plainPassage('record', `record#${id}`, title, lines.join('\n')), official: true };
}

async function myRecords({ store, run }: Work, wanted: (table: OwnRecords) => boolean = () => true) {
  const owner = await store.users.find(run.ownerId);
  if (!owner) return [];
  const tables = await store.personalRecords.of(owner.username);
  return tables.filter(wanted).map((table) => recordPassage(owner.username, table));
}

/** Each is given the stored run and nothing else, so its owner is the only person whom it can know of. */
export const PERSONAL: Record<PersonalTool, (work: Work) => Promise<Passage[]>> = {
  my_reviews: myReviews,
  my_records: myRecords,
};

const MY_REVIEWS =
  /我(?:的|[^们]{0,6}(?:提交|送审|交)过?的?).{0,6}(?:审[查核]|文案|稿)(?:记录|历史|结果|进度|都?(?:通?过|审完|有哪些|有几|怎么样))|我.{0,4}(?:提交|送审)[了过]?(?:哪些|多少|几)|我(?:最近)?的审[查核]|my reviews/i;

/** With no model to choose a tool: the asker's own data, where the question is plainly about it. */
export async function ownDataAskedFor(work: Work, question: string): Promise<Passage[]> {
  const { tools } = work.run.request;
  if (tools.includes('my_reviews') && MY_REVIEWS.test(question)) return myReviews(work);
  if (!tools.includes('my_records') || !/我(?![们司行])|本人|自己/.test(question)) return [];
  const likeness = sharedWith(question);
  return myRecords(work, ({ name, columns }) => [name, ...columns].some((words) => likeness(words) >= 0.2));
}
