import { QdrantClient } from '@qdrant/js-client-rest';
import { randomUUID } from 'node:crypto';
import { createRetriever } from '../../src/knowledge/retriever.js';
import { embeddingServer, HANDBOOK, library, memorySource, scope, serve } from './fixtures.js';

const { QDRANT_URL: url, QDRANT_API_KEY: apiKey } = process.env;
const run = `cpir-test-${randomUUID().slice(0, 8)}`;
const inQdrant = () => ({ url, apiKey, collection: `${run}-${randomUUID().slice(0, 8)}` });
const client = url && new QdrantClient({ url, apiKey, checkCompatibility: false });
const describeWithQdrant = (name, body) =>
  url ? describe(name, body) : describe.skip(`${name} (skipped: QDRANT_URL is not set)`, body);

async function collections(prefix) {
  return (await client.getCollections()).collections
    .map(({ name }) => name)
    .filter((name) => name.startsWith(prefix));
}

afterAll(async () => {
  for (const name of url ? await collections(run) : []) await client.deleteCollection(name);
});

/** With no regulations there are no summaries, so the index is small enough to build many times. */
const small = { ...library, version: 'small', regulations: [], rules: [] };

const searchOf = (retriever, defaults) => (query, more) =>
  retriever.search({
    query,
    kinds: ['article', 'document', 'term'],
    limit: 5,
    library,
    scope,
    ...defaults,
    ...more,
  });
const ids = (passages) => passages.map(({ id }) => id);
const documentsOf = (settings) =>
  searchOf(createRetriever(settings), { library: small, kinds: ['document'] });

function contract(qdrant) {
  describe('before any import', () => {
    const search = searchOf(createRetriever({ source: memorySource(), qdrant: qdrant() }));

    test('finds the summary of an article from everyday words', async () => {
      const [best] = await search('住院险的观察期最长可以多久', { kinds: ['article'] });
      expect(best).toMatchObject({ regulation: 'health-insurance-2019', article: 27, official: false });
    });

    test.each(['冷静期', '冷靜期', '冷\u200b静期'])(
      'finds a term by its alias, typed as %j',
      async (alias) => {
        expect((await search(alias, { kinds: ['term'] }))[0].title).toBe('犹豫期');
      },
    );

    test.each(['rule', 'case', 'term', 'article'])('keeps to the kind %s and to the limit', async (kind) => {
      const found = await search('承诺保本保收益', { kinds: [kind], limit: 2, nearest: true });
      expect(found.map((passage) => passage.kind)).toEqual([kind, kind]);
    });

    test('leaves out a regulation until the day it takes effect', async () => {
      const on = async (asOf) => ids(await search('贷款广告能写秒到账吗', { scope: { ...scope, asOf } }));
      expect(await on('2026-09-30')).toContain('financial-product-online-marketing-2026#10');
      expect((await on('2026-09-29')).join()).not.toContain('financial-product-online-marketing-2026');
    });

    test('gives only the rules of the snapshot that apply to the product', async () => {
      const [first] = library.rules;
      const citations = [{ regulation: 'advertising-law-2021', article: 4, summary: '不得误导' }];
      const rule = {
        ...first,
        id: 'ostrich',
        title: '借鸵鸟揽客',
        products: ['fund'],
        channels: undefined,
        citations,
      };
      const edited = { ...library, version: 'edited', rules: [rule] };
      const rules = async (snapshot, product) =>
        ids(await search('鸵鸟', { kinds: ['rule'], library: snapshot, scope: { ...scope, product } }));
      expect(await rules(edited, 'fund')).toEqual(['ostrich']);
      expect(await rules(edited, 'loan')).toEqual([]);
      expect(await rules(library, 'fund')).toEqual([]);
    });

    test.each(['', '？！', '\ud800', '红烧肉放几勺糖', '公司年会的座位怎么安排'])(
      'finds nothing for %j',
      async (query) => {
        expect(await search(query)).toEqual([]);
      },
    );

    test('gives weak matches when asked for the nearest', async () => {
      expect(await search('公司年会的座位怎么安排', { nearest: true })).toHaveLength(5);
    });
  });

  test('two processes both see an import, a replacement and a removal', async () => {
    const settings = { source: memorySource(), qdrant: qdrant() };
    const processes = [documentsOf(settings), documentsOf(settings)];
    const answers = () =>
      Promise.all(processes.map(async (search) => (await search('出差住宿费上限'))[0]?.text));
    expect(await answers()).toEqual([undefined, undefined]);
    settings.source.add('手册.md', HANDBOOK);
    expect(await answers()).toEqual(Array(2).fill(expect.stringContaining('四百元')));
    const id = settings.source.add('手册.md', HANDBOOK.replace('四百', '五百'));
    expect(await answers()).toEqual(Array(2).fill(expect.stringContaining('五百元')));
    settings.source.remove(id);
    expect(await answers()).toEqual([undefined, undefined]);
  });

  test('searches are answered throughout a rebuild', async () => {
    const source = memorySource();
    source.add('手册.md', HANDBOOK);
    const retriever = createRetriever({ source, qdrant: qdrant() });
    const search = searchOf(retriever, { library: small });
    const before = await search('出差住宿费');
    expect(before).not.toEqual([]);
    const [{ passages }, ...during] = await Promise.all([
      retriever.rebuild(small),
      search('出差住宿费'),
      search('出差住宿费'),
    ]);
    expect(passages).toBeGreaterThan(160);
    expect([...during, await search('出差住宿费')]).toEqual([before, before, before]);
  });

  describe('with an embedding model', () => {
    let server, settings;
    beforeEach(async () => {
      server = await embeddingServer();
      settings = { source: memorySource(), embedding: server.settings, qdrant: qdrant() };
      settings.source.add('手册.md', HANDBOOK);
    });
    afterEach(() => server.close());

    test('finds a passage that shares no word with the query', async () => {
      expect((await documentsOf(settings)('ostrich'))[0].text).toContain('鸵鸟');
      expect(await documentsOf({ ...settings, embedding: undefined })('ostrich')).toEqual([]);
    });

    test('embeds a passage once, whichever process needs it', async () => {
      await documentsOf(settings)('ostrich');
      settings.source.add('食堂.md', '食堂十一点半开饭。');
      server.model.inputs = [];
      await documentsOf(settings)('ostrich');
      expect(server.model.inputs.filter((input) => input.length > 7)).toEqual(['食堂\n食堂十一点半开饭。']);
    });

    test.each([{ salt: 7 }, { size: 160 }])(
      'notices another model behind the same name: %j',
      async (change) => {
        const search = documentsOf(settings);
        await search('ostrich');
        Object.assign(server.model, change, { inputs: [] });
        expect((await search('ostrich'))[0].text).toContain('鸵鸟');
        expect(server.model.inputs).toContainEqual(expect.stringContaining('鸵鸟'));
      },
    );

    test('an embedding server that is down is an outage, and the retry succeeds', async () => {
      const search = documentsOf(settings);
      server.model.status = 503;
      await expect(search('ostrich')).rejects.toMatchObject({
        name: 'Outage',
        code: 'retrieval_unavailable',
      });
      server.model.status = 200;
      expect(await search('ostrich')).not.toEqual([]);
    });
  });
}

describe('in process', () => contract(() => undefined));

describeWithQdrant('in Qdrant', () => {
  contract(inQdrant);

  const stocked = () => {
    const settings = { source: memorySource(), qdrant: inQdrant() };
    settings.source.add('手册.md', HANDBOOK);
    return settings;
  };

  test('ranks as the in-process index does', async () => {
    const settings = stocked();
    const both = [settings, { source: settings.source }].map((each) =>
      searchOf(createRetriever(each), { library: small }),
    );
    for (const query of ['退保能拿回多少现金价值', '海报怎么送审', '分红险的红利实现率']) {
      const [remote, local] = await Promise.all(
        both.map((search) => search(query, { limit: 3, nearest: true })),
      );
      expect(ids(remote)).toEqual(ids(local));
    }
  });

  test('a second process uses the collection that the first built', async () => {
    const settings = stocked();
    await documentsOf(settings)('住宿费');
    await documentsOf(settings)('住宿费');
    expect(await collections(settings.qdrant.collection)).toHaveLength(1);
  });

  test('a rebuild moves the alias and removes all but the build before it', async () => {
    const settings = stocked();
    const alias = `${settings.qdrant.collection}-knowledge`;
    const targets = [];
    for (let round = 0; round < 3; round++) {
      await createRetriever(settings).rebuild(small);
      targets.push(
        (await client.getAliases()).aliases.find(({ alias_name }) => alias_name === alias).collection_name,
      );
    }
    expect((await collections(alias)).sort()).toEqual(targets.slice(1));
  });

  test('a lost collection is built again from the store, once', async () => {
    const settings = stocked();
    const search = documentsOf(settings);
    const before = await search('住宿费');
    for (const name of await collections(settings.qdrant.collection)) await client.deleteCollection(name);
    expect(await Promise.all([search('住宿费'), search('住宿费'), search('住宿费')])).toEqual([
      before,
      before,
      before,
    ]);
    expect(await collections(settings.qdrant.collection)).toHaveLength(1);
  });

  test('a build that is cut off is never searched, and no text is sent', async () => {
    const settings = stocked();
    let [uploadsLeft, sent] = [1, ''];
    const proxy = await serve(async ({ method, url: path }, body) => {
      sent += body;
      if (path.includes('/points?') && uploadsLeft-- <= 0) return null;
      const headers = { 'content-type': 'application/json', ...(apiKey && { 'api-key': apiKey }) };
      const response = await fetch(url + path.replace('/behind/a/proxy', ''), {
        method,
        headers,
        body: body || undefined,
      });
      return [response.status, await response.json()];
    });
    try {
      const search = documentsOf({
        ...settings,
        qdrant: { ...settings.qdrant, url: `${proxy.url}/behind/a/proxy/` },
      });
      await expect(search('住宿费')).rejects.toMatchObject({ name: 'Outage' });
      expect(await collections(settings.qdrant.collection)).toEqual([]);
      uploadsLeft = Infinity;
      expect(await search('住宿费')).toHaveLength(1);
      expect(sent).not.toMatch(/\p{sc=Han}/u);
    } finally {
      proxy.close();
    }
  });

  test('the check names the version', async () => {
    expect(await createRetriever(stocked()).check()).toEqual({
      index: expect.stringMatching(/^Qdrant 1\./),
      embedding: null,
    });
  });
});
