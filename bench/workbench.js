// How the pages respond in Chromium to copy at the length limit. It needs the built pages.
import { addUser, invite } from '../test/support/people.js';
import { launchChromium, tabFor } from '../test/web/chromium.js';
import { median, report, reportLoad, secondsOf, withCpir, withTemporal } from './support/gauges.js';

const PRESSES = 15;
const TARGETS = { openSeconds: 3, keyMs: 200 };
const PARAGRAPH = `${'保险责任、责任免除和退保损失以合同条款为准，请在投保前仔细阅读。'.repeat(6)}保本保息。\n`;
const COPY = PARAGRAPH.repeat(1100).slice(0, 200_000 - PRESSES);

const painted = (page) =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');

async function reportKey(page, name, key) {
  const times = [];
  while (times.length < PRESSES)
    times.push(1000 * (await secondsOf(() => page.keyboard.press(key).then(() => painted(page)))));
  const ms = Math.round(median(times));
  report(`${name}, key to paint`, `${ms} ms`, `${TARGETS.keyMs} ms`, ms <= TARGETS.keyMs);
}

async function reportWait(name, work) {
  const seconds = await secondsOf(work);
  report(name, `${seconds.toFixed(1)} s`, `${TARGETS.openSeconds} s`, seconds <= TARGETS.openSeconds);
}

async function measure(browser, service) {
  const { credentials } = await invite(service, await addUser(service, 'reviewer'));
  const page = await tabFor(browser, service.url, credentials.cookie);
  const { id, findings } = await service.review({ text: COPY });

  await reportWait(`open 200,000 characters with ${findings.length} findings`, async () => {
    await page.goto(`/reviews/${id}`);
    await page.locator('mark[data-active]').waitFor();
  });
  await reportKey(page, 'accept a finding', 'a');

  await page.goto('/');
  await page.locator('.cm-content').waitFor();
  await reportWait('paste it, until hits are underlined', async () => {
    await page.locator('.cm-content').evaluate((editor, text) => {
      const clipboardData = new globalThis.DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new globalThis.ClipboardEvent('paste', { clipboardData }));
    }, COPY);
    await page.locator('.cm-lintRange').first().waitFor();
  });
  await reportKey(page, 'type in it', 'x');
}

const browser = await launchChromium();
try {
  await withTemporal((temporal) => withCpir(temporal, {}, (service) => measure(browser, service)));
} finally {
  await browser.close();
}
reportLoad();
