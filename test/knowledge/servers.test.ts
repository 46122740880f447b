import { createRetriever } from '../../src/knowledge/retriever.js';
import { embeddingServer, library, memorySource, scope, serve } from './fixtures.js';

const wanted = { query: '尚未发布的文案', kinds: ['rule'], limit: 5, library, scope };

let server;
afterEach(() => server.close());

describe('Qdrant', () => {
  const retriever = () =>
    createRetriever({
      source: memorySource(),
      qdrant: { url: server.url, apiKey: 'secret', collection: 'cpir' },
    });

  test.each([
    [null, { name: 'Outage', code: 'retrieval_unavailable' }],
    [[503, {}], { name: 'Outage', code: 'retrieval_unavailable' }],
    [[429, {}], { name: 'Outage', code: 'retrieval_unavailable' }],
    [[403, {}], { name: 'Fault', message: expect.stringContaining('QDRANT_API_KEY') }],
  ])('answering %j is never "nothing found"', async (reply, error) => {
    server = await serve(() => reply);
    await expect(retriever().search(wanted)).rejects.toMatchObject(error);
    await expect(retriever().check()).rejects.toMatchObject(error);
  });

  test('that is too old is named by the check, which sends the key', async () => {
    server = await serve(({ headers }) =>
      headers['api-key'] === 'secret' ? [200, { version: '1.9.7', result: { collections: [] } }] : [401, {}],
    );
    await expect(retriever().check()).rejects.toThrow('Qdrant 1.9.7 is too old');
  });
});

describe('the embedding server', () => {
  const retriever = (more) =>
    createRetriever({ source: memorySource(), embedding: { ...server.settings, ...more } });
  beforeEach(async () => (server = await embeddingServer()));

  test.each([
    [401, 'Fault', 'CPIR_EMBEDDING_KEY'],
    [404, 'Fault', 'CPIR_EMBEDDING_MODEL'],
    [429, 'Outage', '429'],
    [500, 'Outage', '500'],
  ])('answering %i is a %s that names %s and quotes no copy', async (status, name, cause) => {
    server.model.status = status;
    const error = await retriever()
      .search(wanted)
      .catch((thrown) => thrown);
    expect(error).toMatchObject({ name, message: expect.stringContaining(cause) });
    expect(error.message).not.toContain(wanted.query);
  });

  test('that has stopped is an outage', async () => {
    server.close();
    await expect(retriever().check()).rejects.toMatchObject({ name: 'Outage' });
  });

  test('that gives zeros is refused', async () => {
    const zeros = await serve(() => [200, { data: [0, 1].map((index) => ({ index, embedding: [0, 0] })) }]);
    const checked = retriever({ url: zeros.url }).check().finally(zeros.close);
    await expect(checked).rejects.toMatchObject({ code: 'embedding_misconfigured' });
  });

  test('gets its own key, and nothing from OPENAI_ variables', async () => {
    const stray = { OPENAI_API_KEY: 'stray', OPENAI_ORG_ID: 'stray', OPENAI_CUSTOM_HEADERS: 'x-team: stray' };
    Object.assign(process.env, stray);
    try {
      expect(await retriever().check()).toEqual({
        index: 'in process',
        embedding: 'scripted, 128 dimensions',
      });
      expect(JSON.stringify(server.model.headers)).not.toMatch(/stray|authorization/);
      await retriever({ key: 'ours' }).check();
      expect(server.model.headers.authorization).toBe('Bearer ours');
    } finally {
      for (const name of Object.keys(stray)) delete process.env[name];
    }
  });
});
