import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { type Response, Router } from 'express';
import staticGzip from 'express-static-gzip';

const built = (path: string) => fileURLToPath(new URL(`../web/${path}`, import.meta.url));

/** The addresses that the workbench routes in the browser. Any other stays a 404 for API clients. */
const SECTIONS = ['reviews', 'batches', 'ask', 'products', 'knowledge', 'insights', 'admin', 'set-password'];

const LOCKED = ["default-src 'none'", "script-src 'self'", "base-uri 'none'", "form-action 'none'"];

const workbenchPolicy = (nonce: string) => [
  ...LOCKED,
  `style-src 'self' 'nonce-${nonce}'`,
  "img-src 'self' data:",
  "connect-src 'self'",
  "frame-src 'self'",
  "frame-ancestors 'none'",
];

/**
 * Mermaid cannot lay a diagram out without inline styles. So it runs in a frame that has no origin, no cookies
 * and no connection, and hands back a picture.
 */
const FRAME_POLICY = [
  ...LOCKED,
  "style-src 'unsafe-inline'",
  'sandbox allow-scripts',
  "frame-ancestors 'self'",
];

function sendPage(response: Response, policy: string[], html: string) {
  response.set({ 'content-security-policy': policy.join('; '), 'referrer-policy': 'same-origin' });
  response.type('html').send(html);
}

/** The web workbench. Its files hold no data, so they need no login. */
export const pages = () =>
  Router()
    .use(
      '/assets',
      staticGzip(built('assets'), {
        index: false,
        serveStatic: { setHeaders: (response) => response.setHeader('cache-control', 'no-cache') },
      }),
    )
    .get('/diagram-frame', async (_request, response) => {
      sendPage(response, FRAME_POLICY, await readFile(built('frame.html'), 'utf8'));
    })
    .get(['/', ...SECTIONS.map((section) => `/${section}{/*rest}`)], async (_request, response) => {
      const nonce = randomBytes(16).toString('base64');
      const html = await readFile(built('index.html'), 'utf8');
      sendPage(response, workbenchPolicy(nonce), html.replace('NONCE', nonce));
    });
