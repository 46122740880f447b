const SHANGHAI_OFFSET_MS = 8 * 3_600_000;

/** The date in Asia/Shanghai, which keeps no daylight saving, as YYYY-MM-DD. */
export const shanghaiDate = (moment: Date = new Date()) =>
  new Date(moment.getTime() + SHANGHAI_OFFSET_MS).toISOString().slice(0, 10);
