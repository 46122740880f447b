import { givenIn, SETTING_NAMES, type Settings } from '../settings.js';
import { type Diagnosis, ok, warn } from './check.js';

const LOOPBACK = /^(127\.|::1$|localhost$)/;
const SHORTEST_KEY = 24;
const ARCHIVE_DAYS = 3 * 365;

/** Settings that are each valid, and are unlikely to be what was meant. */
export function examineSettings(settings: Settings): Diagnosis {
  const { CPIR_HOST, CPIR_PUBLIC_URL, CPIR_ADMIN_KEY } = settings;
  const unknown = Object.keys(givenIn(process.env)).filter(
    (name) => name.startsWith('CPIR_') && !SETTING_NAMES.includes(name),
  );
  const brief = (['CPIR_SIGNED_RETENTION_DAYS', 'CPIR_UPLOAD_RETENTION_DAYS'] as const).filter(
    (name) => (settings[name] ?? Infinity) < ARCHIVE_DAYS,
  );
  const concerns = [
    unknown.length > 0 &&
      warn(
        `Unknown, and so ignored: ${unknown.join(', ')}.`,
        'Check the spelling against docs/operations.md.',
      ),
    CPIR_ADMIN_KEY &&
      CPIR_ADMIN_KEY.length < SHORTEST_KEY &&
      warn('CPIR_ADMIN_KEY is short enough to guess.', 'Make a key with `openssl rand -hex 32`.'),
    brief.length > 0 &&
      warn(
        `${brief.join(' and ')} will delete within 3 years what an advert's archive may have to hold.`,
        'Ask your compliance department before relying on it.',
      ),
    !LOOPBACK.test(CPIR_HOST) &&
      !CPIR_PUBLIC_URL?.startsWith('https:') &&
      warn(
        'Other machines can reach the API, and nothing says that they use HTTPS.',
        'Put a proxy with TLS in front, and set CPIR_PUBLIC_URL and CPIR_PROXIES.',
      ),
  ].filter((concern) => typeof concern === 'object');
  if (concerns.length === 0) return ok('Valid.');
  return warn(concerns.map(({ detail }) => detail).join(' '), concerns.map(({ fix }) => fix).join(' '));
}
