import { chromium } from 'playwright-core';
import which from 'which';

// For tests and benchmarks.

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 375, height: 740 };

export function launchChromium() {
  const executablePath =
    process.env.TEST_CHROMIUM_PATH ??
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
      .map((name) => which.sync(name, { nothrow: true }))
      .find(Boolean);
  if (!executablePath) throw new Error('This needs Chromium: put it on PATH, or set TEST_CHROMIUM_PATH.');
  return chromium.launch({ executablePath });
}

/** A tab in a profile of its own, logged in if a cookie is given. */
export async function tabFor(browser, url, cookie, viewport = LAPTOP) {
  const context = await browser.newContext({ baseURL: url, viewport, reducedMotion: 'reduce' });
  context.setDefaultTimeout(45_000);
  const [, name, value] = /^([^=]+)=(.*)$/.exec(cookie ?? '') ?? [];
  if (name) await context.addCookies([{ name, value, url, httpOnly: true }]);
  return context.newPage();
}
