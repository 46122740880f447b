import { beijingTime } from '#src/reports/wording.js';

/** In Beijing time, as on the opinion and the ledger. */
export const Time = ({ at }: { at: string }) => (
  <time className="figure" dateTime={at}>
    {beijingTime(at)}
  </time>
);
