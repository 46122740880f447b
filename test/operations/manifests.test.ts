import { readdirSync, readFileSync } from 'node:fs';
import { CORE_SCHEMA, load, mergeTag } from 'js-yaml';
import { SETTING_NAMES } from '../../src/runtime/settings.js';

// What must be kept in step by hand: the manual, the compose file and the package's manifest.

const ROOT = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
const matches = (text, pattern) =>
  [...new Set([...text.matchAll(pattern)].map(([whole, part]) => part ?? whole))].sort();

const manual = read('docs/operations.md');
const manifest = JSON.parse(read('package.json'));

describe('the manual', () => {
  test('lists every setting, and none that does not exist', () => {
    const table = manual.split('\n## ').find((section) => section.startsWith('Settings'));
    expect(matches(table, /\b(?:CPIR|QDRANT|DATABASE)_[A-Z_]+/g)).toEqual([...SETTING_NAMES].sort());
  });

  test('lists every metric', () => {
    const suffixes = { counter: '_total', gauge: '', timer: '_seconds' };
    const declared = [...read('src/runtime/watch/metrics.ts').matchAll(/(counter|gauge|timer)\(\s*'(\w+)'/g)];
    expect(matches(manual, /`(cpir_\w+)`/g)).toEqual(
      declared.map(([, kind, name]) => `cpir_${name}${suffixes[kind]}`).sort(),
    );
  });
});

describe('the compose file', () => {
  const { services } = load(read('docker-compose.yml'), { schema: CORE_SCHEMA.withTags(mergeTag) });
  const each = Object.entries(services);

  test("publishes only the API, and Temporal's UI on loopback", () => {
    expect(each.flatMap(([, { ports = [] }]) => ports)).toEqual(['8315:8315', '127.0.0.1:8233:8080']);
  });

  test("pins every image, and ours to the package's version", () => {
    for (const [, { image }] of each) expect(image).toMatch(/:v?\d+\.\d+/);
    expect(services.api.image).toBe(`cpir:${manifest.version}`);
  });

  test('gives no secret a default', () => {
    const secrets = each
      .flatMap(([, { environment }]) => Object.entries(environment))
      .filter(([name, value]) => /PASSWORD|PWD|KEY|DATABASE_URL/.test(name) && value !== null);
    expect(secrets.length).toBeGreaterThan(0);
    for (const [, value] of secrets) expect(value).toMatch(/\$\{\w+:\?/);
  });

  test('passes on every setting that the image does not fix, and that a service uses', () => {
    const unneeded = ['CPIR_URL', 'CPIR_KEY', 'CPIR_TEMPORAL_PATH'];
    const known = [
      ...Object.keys(services.worker.environment),
      ...matches(read('Dockerfile'), /(CPIR_\w+)=/g),
      ...unneeded,
    ];
    expect(known.filter((name) => !name.startsWith('TEMPORAL_')).sort()).toEqual([...SETTING_NAMES].sort());
  });
});

describe('the package', () => {
  test('depends on exactly what its source loads', () => {
    const files = readdirSync(new URL('src', ROOT), { recursive: true }).filter((name) =>
      name.endsWith('.ts'),
    );
    const source = files.map((name) => read(`src/${name}`)).join('\n');
    const loaded = matches(
      source,
      /(?:from |import\(|url\)(?:\.resolve)?\(|require\()\s*'((?:@[\w-]+\/)?\w[\w.-]*)[/']/g,
    );
    expect(loaded).toEqual(Object.keys(manifest.dependencies).sort());
  });

  test('is locked to no registry', () =>
    expect(
      matches(read('package-lock.json'), /"resolved": "(?!https:\/\/registry\.npmjs\.org\/).*/g),
    ).toEqual([]));
});
