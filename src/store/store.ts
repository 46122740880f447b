import { sql } from 'kysely';
import { attemptsIn } from './attempts.js';
import { auditIn } from './audit.js';
import { backlogIn } from './backlog.js';
import { batchesIn } from './batches.js';
import { type Changes, createChanges } from './changes.js';
import { conversationsIn } from './conversations.js';
import { type Database, type DatabaseSettings, openDatabase } from './database.js';
import { decisionsIn } from './decisions.js';
import { eventsIn } from './events.js';
import { filesIn } from './files.js';
import { houseRulesIn } from './house-rules.js';
import { idempotencyIn } from './idempotency.js';
import { journalIn } from './journal.js';
import { knowledgeIn } from './knowledge.js';
import { librariesIn } from './libraries.js';
import { loginsIn } from './logins.js';
import { migrate } from './migrate.js';
import { personalRecordsIn } from './personal-records.js';
import { productsIn } from './products.js';
import { reauditsIn } from './reaudits.js';
import { reviewsIn } from './reviews.js';
import { runsIn } from './runs.js';
import { upkeepIn } from './upkeep.js';
import { usersIn } from './users.js';

const recordsIn = (db: Database, changes: Changes) => ({
  attempts: attemptsIn(db),
  backlog: backlogIn(db),
  batches: batchesIn(db),
  events: eventsIn(db, changes),
  files: filesIn(db),
  idempotency: idempotencyIn(db),
  journal: journalIn(db),
  knowledge: knowledgeIn(db),
  reviews: reviewsIn(db),
  runs: runsIn(db, changes),
  users: usersIn(db),
  logins: loginsIn(db),
  audit: auditIn(db),
  decisions: decisionsIn(db),
  conversations: conversationsIn(db),
  personalRecords: personalRecordsIn(db),
  products: productsIn(db),
  houseRules: houseRulesIn(db),
  reaudits: reauditsIn(db),
  upkeep: upkeepIn(db),
});

export type Records = ReturnType<typeof recordsIn>;

export async function openStore(settings: DatabaseSettings) {
  const db = await openDatabase(settings);
  const changes = createChanges();
  await migrate(db, settings.kind).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  return {
    ...recordsIn(db, changes),
    libraries: librariesIn(db),
    kind: settings.kind,
    watch: changes.watch,
    /** Use only `records` inside: SQLite has one connection, and the transaction holds it. */
    transaction: <T>(work: (records: Records) => Promise<T>) =>
      db.transaction().execute((tx) => work(recordsIn(tx, changes))),
    ping: () => sql`select 1`.execute(db),
    close: () => db.destroy(),
  };
}

export type Store = Awaited<ReturnType<typeof openStore>>;
