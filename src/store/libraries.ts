import { LRUCache } from 'lru-cache';
import type { Library } from '../domain/rule.js';
import { fromJson, now, toJson } from './columns.js';
import type { Database } from './database.js';

/** Snapshots of the rule library by content hash, so that a review is judged by the rules that it began with. */
export function librariesIn(db: Database) {
  const cache = new LRUCache<string, Library>({
    max: 4,
    ignoreFetchAbort: true,
    async fetchMethod(version) {
      const query = db.selectFrom('libraries').select('content').where('version', '=', version);
      return fromJson((await query.executeTakeFirstOrThrow()).content);
    },
  });

  return {
    read: (version: string) => cache.forceFetch(version),

    async keep(library: Library): Promise<void> {
      await db
        .insertInto('libraries')
        .values({ version: library.version, content: toJson(library), createdAt: now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      cache.set(library.version, library);
    },
  };
}
