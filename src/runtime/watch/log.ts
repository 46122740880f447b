import { destination, type Logger, pino } from 'pino';
import type { Settings } from '../settings.js';

/** One JSON object a line on stderr, written at once so that a crash loses none. */
export const createLog = (level: Settings['CPIR_LOG_LEVEL']): Logger =>
  pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    destination({ fd: 2, sync: true }),
  );
