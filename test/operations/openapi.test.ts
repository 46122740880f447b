import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { newDatabase } from '../support/postgres.js';
import { ADMIN_KEY, formOf, startCpir } from '../support/service.js';
import { describePostgres } from '../support/stores.js';
import { PASSWORD, addUser, tokenOf } from '../support/people.js';
import { anyText, arbitraryFor, mostly } from './arbitrary.js';
import { COPY, furnish, made } from './furnish.js';

// Requests are generated from the running API's own document, so a new route is covered as it is added.
// TEST_SEED and TEST_REQUESTS make a longer hunt of it.

const SEED = Number(process.env.TEST_SEED ?? 1);
const REQUESTS = Number(process.env.TEST_REQUESTS ?? 15);

const FILES = [
  { '文案.txt': COPY },
  { '办法.md': '第一条 宣传材料应当经过审查。' },
  { '清单.csv': `编号,文案,username,禁用词\n1,${COPY},wang,至尊\n` },
  { '清单.jsonl': `${JSON.stringify({ text: COPY, username: 'wang' })}\n[]\n` },
  { 'a\0"\\/.html': `<p>${COPY}` },
  { '空.txt': '' },
  { '坏.docx': 'PK\x03\x04' },
];

/** By the part of a path that comes before the parameter, or by the name of a field. */
async function knownTo(service) {
  const { review, batch, reaudit, conversation, message, product, document, records, submitter, reviewer } =
    await furnish(service);
  const unsigned = await submitter.review({ text: COPY });
  const spare = await addUser(service, 'submitter');
  const link = await made(service.post(`/v1/users/${(await addUser(service, 'submitter')).id}/links`));
  const reviews = [review.id, unsigned.id];
  return {
    owner: submitter.key,
    paths: {
      ...{ reviews, batches: [batch.id, reaudit.id], reaudits: [reaudit.id], products: [product.id] },
      ...{
        conversations: [conversation.id],
        messages: [message.id],
        users: [spare.id, spare.id, reviewer.id],
        keys: [spare.keyId],
      },
      ...{ documents: [document.id], records: [records.id], passages: ['advertising-law-2021#9'] },
    },
    fields: {
      ...{
        text: [COPY, '犹豫期是多久？'],
        q: ['保本', '犹豫期'],
        reviewId: reviews,
        revisionOf: reviews,
        cursor: reviews,
      },
      ...{ productId: [product.id], batchId: [batch.id], findingId: unsigned.findings.map(({ id }) => id) },
      ...{
        password: [PASSWORD],
        token: [tokenOf(link.url)],
        depth: ['rules'],
        wait: [0, 0, 30],
        kind: ['annuity'],
        name: [...'甲乙丙丁戊己庚辛'],
      },
    },
  };
}

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed();
const entriesOf = (fields) =>
  Object.entries(Object(fields)).flatMap(([name, value]) =>
    value === undefined ? [] : [[name.toWellFormed(), asText(value)]],
  );

function requestsFor({ path, method, parameters, requestBody }, known, schemas) {
  const generate = (schema) => arbitraryFor(schema, known.fields, schemas);
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  const query = generate({
    type: 'object',
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.flatMap(({ name, required }) => (required ? name : [])),
  });
  // "." and ".." would make it another route's address.
  const segment = anyText.filter((text) => !/^\.{0,2}$/.test(text));
  const segments = path.split('/').map((part, at, parts) => {
    const ids = known.paths[parts[at - 1]];
    return !part.startsWith('{')
      ? fc.constant(part)
      : ids
        ? mostly(4, fc.constantFrom(...ids), segment)
        : segment;
  });
  const bodies = Object.entries(requestBody?.content ?? {}).map(([type, { schema }]) =>
    type === 'application/json'
      ? generate(schema).map((json) => ({ json }))
      : fc.record({
          files: fc.constantFrom(...FILES),
          fields: generate({ ...schema, properties: { ...schema.properties, file: { const: undefined } } }),
        }),
  );
  // Only its owner can see a conversation.
  const keys = [fc.constant(ADMIN_KEY), fc.constant(known.owner)];
  return fc
    .record({
      segments: fc.tuple(...segments),
      query,
      body: bodies.length > 0 ? fc.oneof(...bodies) : fc.constant({}),
      key: mostly(7, ...(/conversations|messages/.test(path) ? keys.reverse() : keys)),
      headers: fc.record(
        {
          'idempotency-key': fc.stringMatching(/^[!-~]{1,3}$/),
          'last-event-id': fc.stringMatching(/^\w{1,12}$/),
        },
        { requiredKeys: [] },
      ),
    })
    .map(({ segments: parts, query: asked, ...rest }) => ({
      method,
      url: `${parts.map((part) => encodeURIComponent(asText(part))).join('/')}?${new URLSearchParams(entriesOf(asked))}`,
      ...rest,
    }));
}

function send(service, { method, url, key, headers, body: { json, files, fields } }) {
  const sent = files ? formOf(files, Object.fromEntries(entriesOf(fields))) : JSON.stringify(json);
  return service.as(key).send(method.toUpperCase(), url, sent, headers);
}

/** What is wrong with a reply, by the document, if anything. */
function faultIn({ status, headers, body }, { responses }, validate) {
  if (status >= 500) return `answered ${status}`;
  const described = responses[status] ?? (status >= 400 ? responses.default : null);
  if (!described) return `answered ${status}, which is not described`;
  const type = headers.get('content-type')?.split(';')[0];
  if (!described.content) return body === '' ? null : 'has a body that is not described';
  if (!described.content[type]) return `answered ${status} as ${type}, which is not described`;
  const { schema } = described.content[type];
  return schema ? validate(schema, body) : null;
}

function suite(seed, store) {
  let service;
  beforeAll(async () => (service = await startCpir(await store())));
  afterAll(() => service.stop());

  test('no generated request gets a 5xx, or a reply outside its schema', async () => {
    const { paths, components } = await made(service.get('/openapi.json'));
    const ajv = addFormats(new Ajv2020({ strict: false, inlineRefs: false })).addSchema(
      { components },
      'api',
    );
    const validators = new Map();
    function validate(schema, body) {
      const text = JSON.stringify(schema).replaceAll('"#/components', '"api#/components');
      const valid = validators.get(text) ?? validators.set(text, ajv.compile(JSON.parse(text))).get(text);
      return valid(body) ? null : ajv.errorsText(valid.errors);
    }
    // What removes things comes last, the deepest first, so that the rest have something to work on.
    const turnOf = ({ method, path }) =>
      method === 'delete' ? 1000 - path.length : Number(method === 'get');
    const operations = Object.entries(paths)
      .flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, described]) => ({ path, method, ...described })),
      )
      .sort((a, b) => turnOf(a) - turnOf(b));
    const known = await knownTo(service);

    const [faults, unreached] = [new Map(), []];
    for (const operation of operations) {
      const { operationId, parameters, requestBody } = operation;
      const numRuns = requestBody ? 2 * REQUESTS : parameters.length > 0 ? REQUESTS : 3;
      const statuses = [];
      for (const request of fc.sample(requestsFor(operation, known, components.schemas), {
        seed: ++seed,
        numRuns,
      })) {
        const reply = await send(service, request);
        const fault = faultIn(reply, operation, validate);
        if (fault)
          faults.set(
            `${operationId} ${fault}`,
            JSON.stringify(request).replace(/(长|%E9%95%BF){9,}/g, '长…'),
          );
        statuses.push(reply.status);
      }
      if (statuses.every((status) => status >= 400)) unreached.push(operationId);
    }
    expect(Object.fromEntries(faults)).toEqual({});
    expect(
      service
        .log()
        .split('\n')
        .filter((line) => line.includes('"level":"error"')),
    ).toEqual([]);
    // Refusing everything would pass the above. Some routes need a browser's session, or work in progress.
    expect(unreached.length).toBeLessThan(operations.length / 6);
  }, 900_000);
}

describe('on SQLite', () => suite(SEED * 1000, () => ({ DATABASE_URL: '' })));
describePostgres('on PostgreSQL', () =>
  suite(SEED * 1000 + 500, async () => ({ DATABASE_URL: await newDatabase() })),
);
