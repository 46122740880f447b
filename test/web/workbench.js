import { existsSync } from 'node:fs';
import axe from 'axe-core';
import { addUser, invite } from '../support/people.js';
import { startModel } from '../support/model.js';
import { startCpir } from '../support/service.js';
import { launchChromium, tabFor } from './chromium.js';

/** Markup that would leave a trace if a page ever took it for more than text. */
export const HOSTILE = '<img src=x onerror=window.pwned=1><b id=pwned>粗';

/** Resolves once the words are on the page, or in that part of it. */
export const sees = (within, words) => within.getByText(words).filter({ visible: true }).first().waitFor();

export const press = (within, name) => within.getByRole('button', { name, exact: true }).first().click();

export const dialogOf = (page) => page.getByRole('dialog').last();

export const attach = (within, name, content) =>
  within
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

export async function downloaded(page, link) {
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** The page as it stands passes axe, is no wider than its window, and has made nothing of HOSTILE. */
export async function expectSound(page) {
  await page.locator('.mantine-Skeleton-root').first().waitFor({ state: 'detached' });
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ iframes: false, resultTypes: ['violations'] })");
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
  ).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
  expect(await page.evaluate("'pwned' in window || document.querySelector('img[src=x]') !== null")).toBe(
    false,
  );
}

/**
 * Gives a suite the real service, a scripted model and Chromium. Any test fails in which a page breaks its
 * content security policy, throws, or asks anything of another origin.
 */
export function useWorkbench() {
  const bench = {};
  const [contexts, faults] = [[], []];
  let browser;

  beforeAll(async () => {
    if (!existsSync(new URL('../../dist/web/index.html', import.meta.url)))
      throw new Error('The pages are not built. Run `npm run build`.');
    bench.model = await startModel();
    await Promise.all([
      startCpir(bench.model.settings).then((service) => (bench.service = service)),
      launchChromium().then((launched) => (browser = launched)),
    ]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    bench.model.play();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), bench.service?.stop(), bench.model?.close()]));

  /** A user who has a key, for setting a scene, and a login, for `open`. */
  bench.person = async (role, username) => {
    const user = await addUser(bench.service, role, username);
    return { ...user, cookie: (await invite(bench.service, user)).credentials.cookie };
  };

  bench.open = async (person, path, viewport) => {
    const { url } = bench.service;
    const page = await tabFor(browser, url, person?.cookie, viewport);
    contexts.push(page.context());
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      'request',
      (request) =>
        request.url().startsWith(`${url}/`) ||
        request.url().startsWith('data:') ||
        faults.push(request.url()),
    );
    await page.goto(path);
    await page.getByRole('heading', { level: 1 }).waitFor();
    return page;
  };

  /** Takes the faults so far, for the test that shows that they are noticed. */
  bench.faults = () => faults.splice(0);

  return bench;
}
