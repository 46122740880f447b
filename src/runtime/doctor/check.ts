export interface Diagnosis {
  /** `warn` is for what works and deserves a look; `off`, for a part that is optional and not configured. */
  status: 'ok' | 'off' | 'warn' | 'fail';
  detail: string;
  /** What to do, where the detail does not say. */
  fix: string | null;
}

export type Check = Diagnosis & { part: string };

const diagnosis =
  (status: Diagnosis['status']) =>
  (detail: string, fix: string | null = null): Diagnosis => ({ status, detail, fix });

export const ok = diagnosis('ok');
export const off = diagnosis('off');
export const warn = diagnosis('warn');
export const fail = diagnosis('fail');

/** A part that throws has failed, and the other parts are still checked. */
export async function checked(
  part: string,
  examine: () => Diagnosis | Promise<Diagnosis>,
  fix: string | null = null,
): Promise<Check> {
  try {
    return { part, ...(await examine()) };
  } catch (error) {
    return { part, ...fail((error as Error).message, fix) };
  }
}
