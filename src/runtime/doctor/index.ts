import { ADMIN } from '../../domain/user.js';
import { withHouseRules } from '../../knowledge/library-house.js';
import { loadLibrary } from '../../knowledge/library.js';
import { LATEST } from '../../store/migrate.js';
import { openStore, type Store } from '../../store/store.js';
import { ruleFolders } from '../library.js';
import { installationName, modelsFor, retrieverFor, storeFor } from '../parts.js';
import { readSettings, type Settings } from '../settings.js';
import { configuredCluster } from '../temporal/cluster.js';
import { type Check, checked, off, ok } from './check.js';
import { examineModel, examinePictures } from './models.js';
import { examineSettings } from './settings.js';
import { examineRegulations, examineStore, schemaIn } from './store.js';
import { examineCluster, examineEmbedded } from './temporal.js';

const reach = (setting: string) =>
  `Check that the server is running, and that this machine can reach ${setting}.`;

async function* examineKnowledge(
  settings: Settings,
  store: Store,
  storeFailed: boolean,
): AsyncGenerator<Check> {
  const library = async () =>
    withHouseRules(loadLibrary(ruleFolders(settings)), await store.houseRules.current());
  const rules = await checked(
    'Rules',
    () => library().then(({ rules, version }) => ok(`${rules.length} rules, version ${version}.`)),
    'Correct that file, under CPIR_RULES_DIR.',
  );
  yield rules;
  if (rules.status === 'ok' && !storeFailed)
    yield checked('Regulations', async () => examineRegulations(await library(), store));

  // Each server is tried without the other, so that one's fault does not hide the other's.
  const without = (unset: Partial<Settings>) =>
    retrieverFor({ ...settings, ...unset }, store, 'cpir').check();
  yield checked(
    'Search',
    async () => ok(`${(await without({ CPIR_EMBEDDING_URL: undefined })).index}.`),
    reach('QDRANT_URL'),
  );
  yield checked(
    'Embeddings',
    async () => {
      const { embedding } = await without({ QDRANT_URL: undefined });
      return embedding
        ? ok(`${embedding}.`)
        : off('None, so search is by keywords alone.', 'Set CPIR_EMBEDDING_URL and CPIR_EMBEDDING_MODEL.');
    },
    reach('CPIR_EMBEDDING_URL'),
  );
}

async function examineTemporal(settings: Settings, store: Store) {
  const cluster = configuredCluster(undefined);
  if (!cluster) return examineEmbedded(settings);
  const ownQueue = (await store.users.named(ADMIN)) ? await installationName(store) : null;
  return examineCluster(cluster, settings.CPIR_TEMPORAL_TASK_QUEUE ?? ownQueue);
}

/** Checks each part as this machine's settings name it, the slowest last. No service need be running. */
export async function* examine(): AsyncGenerator<Check> {
  const valid = await checked(
    'Settings',
    () => examineSettings(readSettings()),
    'Correct these; docs/operations.md lists them all.',
  );
  yield valid;
  if (valid.status === 'fail') return;
  const settings = readSettings();
  const stored = await checked(
    'Store',
    () => examineStore(settings),
    settings.DATABASE_URL
      ? reach('DATABASE_URL') + ' The database must exist.'
      : 'Give CPIR_DATA_DIR a directory that this user can write to.',
  );
  yield stored;

  // An empty store stands in for one that is out of reach, or that opening would migrate.
  const usable = stored.status !== 'fail' && (await schemaIn(settings)) === LATEST;
  const store = await (usable ? storeFor(settings) : openStore({ kind: 'sqlite', file: ':memory:' }));
  try {
    yield checked(
      'Temporal',
      () => examineTemporal(settings, store),
      'Check the TEMPORAL_* settings and CPIR_TEMPORAL_PATH.',
    );
    yield* examineKnowledge(settings, store, stored.status === 'fail');
  } finally {
    await store.close();
  }
  const { model, vision } = modelsFor(settings);
  yield checked(
    'Pictures',
    () => examinePictures(vision, settings.CPIR_VISION_MODEL),
    'Check the CPIR_VISION_* settings.',
  );
  yield checked(
    'Model',
    () => examineModel(model, settings.CPIR_MODEL),
    'Check the CPIR_MODEL_* settings against docs/models.md.',
  );
}
