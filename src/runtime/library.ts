import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Rulebook } from '../dispatch/desk.js';
import type { HouseRules } from '../domain/house-rules.js';
import type { Library } from '../domain/rule.js';
import { withHouseRules } from '../knowledge/library-house.js';
import { loadLibrary, PACKAGED_KNOWLEDGE } from '../knowledge/library.js';
import type { Store } from '../store/store.js';
import type { Settings } from './settings.js';

/** Our rules, then the firm's own. */
export const ruleFolders = ({ CPIR_RULES_DIR }: Settings) =>
  CPIR_RULES_DIR ? [PACKAGED_KNOWLEDGE, CPIR_RULES_DIR] : [PACKAGED_KNOWLEDGE];

/** The service keeps a copy of the uploaded rules here, for the commands that open no store. */
const copyIn = ({ CPIR_DATA_DIR }: Settings) => join(CPIR_DATA_DIR, 'house-rules.json');

async function keepCopy(settings: Settings, uploaded: HouseRules): Promise<void> {
  const file = copyIn(settings);
  if (uploaded.revision === 0) return rm(file, { force: true });
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, JSON.stringify(uploaded));
  await rename(draft, file);
}

/** Today's rules, without the store. */
export function libraryFor(settings: Settings): Library {
  const [library, file] = [loadLibrary(ruleFolders(settings)), copyIn(settings)];
  if (!existsSync(file)) return library;
  return withHouseRules(library, JSON.parse(readFileSync(file, 'utf8')) as HouseRules);
}

export async function rulebookFor(settings: Settings, store: Store): Promise<Rulebook> {
  const written = loadLibrary(ruleFolders(settings));
  let revision = -1;
  let turn: Promise<unknown> = Promise.resolve();

  async function takeUp(): Promise<void> {
    if ((await store.houseRules.revision()) === revision) return;
    const uploaded = await store.houseRules.current();
    const library = withHouseRules(written, uploaded);
    await store.libraries.keep(library);
    await keepCopy(settings, uploaded);
    [rulebook.library, revision] = [library, uploaded.revision];
  }

  const rulebook: Rulebook = {
    library: written,
    async refresh() {
      if ((await store.houseRules.revision()) === revision) return;
      // One at a time, so that an older upload cannot be taken up after a newer one.
      await (turn = turn.then(takeUp, takeUp));
    },
  };
  await rulebook.refresh();
  return rulebook;
}
