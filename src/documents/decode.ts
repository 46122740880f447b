import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { InputError } from '../domain/errors.js';
import { bufferOf } from './upload.js';

/** Text in UTF-8, GBK or, with its byte order mark, UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const utf8 = isUtf8(bytes);
  const text = decodeBuffer(bufferOf(bytes), { transportLayerEncodingLabel: utf8 ? 'utf-8' : 'gb18030' });
  // Garbled copy would match no rule, and so would look clean.
  if (text.includes('\0') || (!utf8 && text.includes('\uFFFD'))) {
    throw new InputError(
      'invalid',
      'it holds NULs or other bytes that are not text in UTF-8, GBK or UTF-16 with a byte order mark. Save it as UTF-8.',
    );
  }
  return text;
}
