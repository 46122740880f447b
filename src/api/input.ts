import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import multer from 'multer';
import { MAX_FILE_BYTES, MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES, MEGABYTE } from '../documents/limits.js';
import { InputError } from '../domain/errors.js';
import { valid } from './problem.js';
import type { Call, Route } from './route.js';

/** Room for the longest copy with every character escaped. */
const MAX_JSON_BYTES = 2 * MEGABYTE;

type Middleware = (request: Request, response: Response, next: (error?: unknown) => void) => void;

const tooMuch = () =>
  new InputError('too_large', `file: an upload may total ${MAX_UPLOAD_BYTES / MEGABYTE} MB.`);

function uploadFault(error: unknown, files: number): InputError {
  const code = error instanceof multer.MulterError ? error.code : null;
  if (code === 'LIMIT_FILE_SIZE')
    return new InputError('too_large', `file: is over the limit of ${MAX_FILE_BYTES / MEGABYTE} MB.`);
  if (code === 'LIMIT_FILE_COUNT')
    return new InputError(files > 1 ? 'too_large' : 'invalid', `file: at most ${files} can be sent here.`);
  if (code === 'LIMIT_UNEXPECTED_FILE')
    return new InputError('invalid', 'file: send files in the field "file".');
  return error instanceof InputError
    ? error
    : new InputError('invalid', `body: ${(error as Error).message}.`);
}

/** Reads and validates a route's JSON body or multipart upload. It runs only after the key is checked. */
export function inputReader({ body, form, manyFiles, maxBodyBytes = MAX_JSON_BYTES }: Route) {
  const files = manyFiles ? MAX_UPLOAD_FILES : 1;
  // In a batch an oversized file fails alone, so it has to arrive first.
  const limits = { files, fileSize: manyFiles ? MAX_UPLOAD_BYTES : MAX_FILE_BYTES, fields: 30 };
  const multipart = promisify(multer({ limits, defParamCharset: 'utf8' }).array('file') as Middleware);
  const json = promisify(express.json({ limit: maxBodyBytes, type: ['json', '+json'] }) as Middleware);

  async function readUpload(request: Request, response: Response): Promise<Call['upload']> {
    if (Number(request.get('content-length')) > MAX_UPLOAD_BYTES) throw tooMuch();
    // A chunked upload states no length, so it is counted as it comes.
    const overflow = new Promise<never>((_, reject) => {
      let received = 0;
      request.on('data', ({ length }: Buffer) => {
        if ((received += length) <= MAX_UPLOAD_BYTES) return;
        request.unpipe();
        reject(tooMuch());
      });
    });
    await Promise.race([multipart(request, response), overflow]).catch((error: unknown) => {
      throw uploadFault(error, files);
    });
    const sent = (request.files ?? []) as Express.Multer.File[];
    if (sent.length === 0) throw new InputError('invalid', 'file: no file was sent.');
    return {
      files: sent.map(({ originalname, buffer }) => ({ name: originalname, bytes: buffer })),
      fields: form && valid(form, { ...request.body }, 'body'),
    };
  }

  return async (request: Request, response: Response): Promise<Pick<Call, 'body' | 'upload'>> => {
    if (form && request.is('multipart/form-data'))
      return { body: null, upload: await readUpload(request, response) };
    if (!body && !form) return { body: null, upload: null };
    if (body) await json(request, response);
    const unread =
      request.body === undefined && request.is('*/*') !== null && request.get('content-length') !== '0';
    if (!body || unread) {
      const types = [body && 'application/json', form && 'multipart/form-data'].filter(Boolean).join(' or ');
      throw new InputError('unsupported', `Content-Type: send ${types}.`);
    }
    return { body: valid(body, request.body ?? {}, 'body'), upload: null };
  };
}

/** The same request gives the same fingerprint, however its JSON was spaced or its upload delimited. */
export function onceFor(request: Request, ownerId: string, { body, upload }: Pick<Call, 'body' | 'upload'>) {
  const key = request.get('idempotency-key');
  if (key === undefined) return undefined;
  if (key === '' || key.length > 255)
    throw new InputError('invalid', 'Idempotency-Key: use 1 to 255 characters.');
  const hash = createHash('sha256').update(JSON.stringify([request.path, body, upload?.fields]));
  for (const { name, bytes } of upload?.files ?? [])
    hash.update(JSON.stringify([name, bytes.length])).update(bytes);
  return { ownerId, key, fingerprint: hash.digest('hex') };
}
