import { writeFileSync } from 'node:fs';
import { cpir, startCpir, temporaryDirectory } from '../support/service.js';
import { startFront } from './temporal-front.js';

const API_KEY = 'temporal-key-5d1e';

let front, overTls;
beforeAll(async () => {
  front = await startFront(process.env.TEST_TEMPORAL_ADDRESS, API_KEY);
  overTls = {
    TEMPORAL_ADDRESS: front.address,
    TEMPORAL_TLS_SERVER_CA_CERT_PATH: front.pathOf('ca.pem'),
    TEMPORAL_TLS_SERVER_NAME: 'temporal.test',
  };
});
afterAll(() => front.close());

/** The client starts the workflow and the worker's native code runs it, so both must have got in. */
async function expectReviewThrough(by, settings) {
  const service = await startCpir(settings);
  try {
    expect(await service.review({ text: '保本保息，稳赚不赔。' })).toMatchObject({ verdict: 'reject' });
    for (const call of ['StartWorkflowExecution', 'PollWorkflowTaskQueue'])
      expect(front.admitted).toContainEqual({ by, call });
    expect(service.log() + JSON.stringify((await service.get('/v1/status')).body)).not.toContain(API_KEY);
  } finally {
    await service.stop();
  }
}

test('a review runs over TLS with an API key', () =>
  expectReviewThrough('key', { ...overTls, TEMPORAL_API_KEY: API_KEY }));

test("a review runs with a client certificate, from a profile in Temporal's own file", () => {
  const profile = `
    [profile.bank]
    address = "${front.address}"
    [profile.bank.tls]
    server_name = "temporal.test"
    server_ca_cert_path = "${front.pathOf('ca.pem')}"
    client_cert_path = "${front.pathOf('client.pem')}"
    client_key_path = "${front.pathOf('client.key')}"`;
  writeFileSync(front.pathOf('temporal.toml'), profile);
  return expectReviewThrough('certificate', {
    TEMPORAL_ADDRESS: '',
    TEMPORAL_API_KEY: '',
    TEMPORAL_CONFIG_FILE: front.pathOf('temporal.toml'),
    TEMPORAL_PROFILE: 'bank',
  });
});

test.concurrent.each([
  ['a wrong key', { TEMPORAL_API_KEY: 'wrong-key-77' }, /TEMPORAL_API_KEY/],
  ['a certificate that is not there', { TEMPORAL_TLS_SERVER_CA_CERT_PATH: 'no-such.pem' }, /no-such\.pem/],
  [
    'a server with another name',
    { TEMPORAL_API_KEY: API_KEY, TEMPORAL_TLS_SERVER_NAME: 'other.test' },
    /TEMPORAL_TLS.*altnames/,
  ],
])('%s stops the start, and the message says what to check', async (_, wrong, advice) => {
  const { code, stderr } = await cpir(['api'], {
    ...overTls,
    ...wrong,
    CPIR_PORT: '0',
    CPIR_DATA_DIR: temporaryDirectory(),
  });
  expect(stderr).toMatch(advice);
  expect(stderr).not.toMatch(/wrong-key-77|temporal-key/);
  expect(code).toBe(2);
});
