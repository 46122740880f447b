// Lists and filters 100,000 reviews over HTTP, on SQLite and, where it is installed, PostgreSQL.
import { join } from 'node:path';
import { sql } from 'kysely';
import { v7 as uuid } from 'uuid';
import { openDatabase } from '../dist/store/database.js';
import { addUser } from '../test/support/people.js';
import { newDatabase, POSTGRES_BIN, startPostgres } from '../test/support/postgres.js';
import { startCpir } from '../test/support/service.js';

const REVIEWS = 100_000;
const TARGET_MS = { filter: 100, search: 1000 };
const TRIES = 5;
const FIRST_DAY = Date.parse('2025-01-01');
const OLDEST_BATCH = uuid({ msecs: FIRST_DAY });
const FILLER =
  '保险责任、责任免除和退保损失以合同条款为准，请在投保前仔细阅读，如有疑问可致电客户服务热线。'.repeat(6);
const CLAIMS = [
  '年金保险保本保息，比存款划算。',
  '欢迎到网点了解家庭保障方案。',
  '贷款秒到账，不看征信。',
  '重疾险全网最好。',
];

/** Real reviews, signed and not, as the rows that the store made of them. */
async function models(service, db, author) {
  const made = [];
  for (const verdict of ['reject', 'revise', null])
    for (const claim of CLAIMS) {
      const { id, findings } = await author.review({ text: claim + FILLER, excerpt: true });
      const rulings = findings
        .slice(0, 1)
        .map((finding) => ({ findingId: finding.id, action: 'dismissed', reason: '与合同一致' }));
      if (verdict)
        await service.post(`/v1/reviews/${id}/decision`, { verdict, opinion: '见各项。', rulings });
      const rowsOf = (table, column) => db.selectFrom(table).selectAll().where(column, '=', id).execute();
      const [[runs], decisions, ruled] = [
        await rowsOf('runs', 'id'),
        await rowsOf('decisions', 'runId'),
        await rowsOf('rulings', 'runId'),
      ];
      made.push({ runs, decisions, rulings: ruled });
    }
  return made;
}

/** Copies them across a year and among the owners. */
async function fill(db, originals, owners) {
  for (let from = 0; from < REVIEWS; from += 500) {
    const rows = { runs: [], decisions: [], rulings: [] };
    for (let n = from; n < from + 500; n++) {
      const { runs, decisions, rulings } = originals[n % originals.length];
      const msecs = FIRST_DAY + n * 300_000;
      const [id, createdAt] = [uuid({ msecs }), new Date(msecs).toISOString()];
      const ownerId = owners[n % owners.length].id;
      const batchId = n < 1000 ? OLDEST_BATCH : null;
      rows.runs.push({ ...runs, id, batchId, ownerId, createdAt, decisionId: runs.decisionId && id });
      rows.decisions.push(...decisions.map((row) => ({ ...row, id, runId: id })));
      rows.rulings.push(...rulings.map((row) => ({ ...row, runId: id, signedAt: createdAt })));
    }
    for (const [table, values] of Object.entries(rows)) await db.insertInto(table).values(values).execute();
  }
}

async function time(caller, path) {
  const times = [];
  let reply;
  for (let tries = 0; tries < TRIES; tries++) {
    const began = performance.now();
    reply = await caller.get(path);
    times.push(performance.now() - began);
    if (reply.status !== 200) throw new Error(`${path}: ${reply.body.detail}`);
  }
  return { ms: times.sort((a, b) => a - b)[Math.floor(TRIES / 2)], items: reply.body.items.length };
}

async function measure(name, url) {
  const service = await startCpir({ DATABASE_URL: url ?? '' });
  const db = await openDatabase(
    url
      ? { kind: 'postgresql', url }
      : { kind: 'sqlite', file: join(service.settings.CPIR_DATA_DIR, 'cpir.db') },
  );
  try {
    const owners = [];
    while (owners.length < 7) owners.push(await addUser(service, 'submitter'));
    await fill(db, await models(service, db, owners[0]), owners);
    // PostgreSQL does this by itself within minutes of such a load.
    if (url) await sql`vacuum analyze`.execute(db);

    const queue = (query) => `/v1/queue?limit=50&${query}`;
    // A filter that matches nothing is the worst case, since it cannot stop at the end of the first page.
    const asks = [
      ...[
        '',
        `cursor=${uuid({ msecs: FIRST_DAY + 86_400_000 })}`,
        'status=completed&signed=false&order=asc',
        'status=completed&decision=pass',
        'status=failed',
        'verdict=needs_human',
        'product=participating',
        'cause=bad_tool_call',
        'since=2025-01-02&until=2025-01-03',
        `submitter=${owners[1].username}&verdict=needs_human`,
        `batchId=${OLDEST_BATCH}&status=completed&signed=false`,
        'q=保本',
        'q=查无此词',
        'q=nowhere',
      ].map((query) => [service, queue(query)]),
      [owners[1], queue('decision=pass'), 'as a submitter'],
      [service, '/v1/reviews?limit=50&signed=true'],
      [service, '/v1/learning/rules'],
    ];
    console.log(`${name}, ${REVIEWS} reviews, median of ${TRIES}`);
    for (const [caller, path, note = ''] of asks) {
      const { ms, items } = await time(caller, path);
      const target = /q=|learning/.test(path) ? TARGET_MS.search : TARGET_MS.filter;
      const figure = `${ms.toFixed(0).padStart(6)} ms (target ${target}${ms > target ? ', MISSED' : ''})`;
      console.log(`${figure}  ${items} items  ${path} ${note}`);
    }
  } finally {
    await db.destroy();
    await service.stop();
  }
}

await measure('SQLite');
if (POSTGRES_BIN) {
  const server = await startPostgres();
  await measure('PostgreSQL', await newDatabase(server.url)).finally(() => server.stop());
}
