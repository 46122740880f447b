const SHANGHAI_OFFSET_MS = 8 * 3_600_000;

/** The date in Asia/Shanghai, which keeps no daylight saving, as YYYY-MM-DD. */
export const shanghaiDate = (moment: Date = new Date()) =>
  new Date(moment.getTime() + SHANGHAI_OFFSET_MS).toISOString().slice(0, 10);

/** The moment at which a day begins in Asia/Shanghai, or a day that many after it. */
export const shanghaiMidnight = (day: string, daysLater = 0) =>
  new Date(Date.parse(day) - SHANGHAI_OFFSET_MS + daysLater * 86_400_000).toISOString();
