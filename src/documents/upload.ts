import { InputError } from '../domain/errors.js';

/** A file as the user gave it. */
export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export const bufferOf = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export const tooLarge = (limit: number, unit: string, advice = 'Split it into smaller files.') =>
  new InputError('too_large', `it has more than ${limit.toLocaleString('en')} ${unit}. ${advice}`);

export const damaged = (cause: string) =>
  new InputError('invalid', `the file is damaged or truncated (${cause}). Save or download it again.`);

export const encrypted = () =>
  new InputError('unsupported', 'the file is encrypted with a password. Save a copy without one.');

export const messageOf = (error: unknown) => (error as Error).message;

/** Readers state only the cause of a refusal. This puts the file's name in front. */
export async function naming<T>(name: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problem, `${name}: ${error.message}`) : error;
  }
}
