import { extname } from 'node:path';
import { InputError } from '../domain/errors.js';
import { MAX_FILE_BYTES, MEGABYTE } from './limits.js';
import { bufferOf, encrypted, tooLarge, type Upload } from './upload.js';

/** What a file's first bytes say that it is. Anything else is taken for text. */
const CONTAINERS = {
  zip: { start: /^PK/, called: 'an Office file (.docx, .pptx, .xlsx) or a ZIP archive' },
  ole: { start: /^\xD0\xCF.\xE0\xA1\xB1/, called: 'in an old Office format (.doc, .xls, .ppt)' },
  pdf: { start: /^[^<]{0,1000}?%PDF-\d\.\d\s*[\r\n%]/, called: 'a PDF' },
  rtf: { start: /^\{\\rtf/, called: 'in Rich Text Format' },
  image: {
    start: /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*)/s,
    called: 'an image',
  },
} as const;
type Container = keyof typeof CONTAINERS | 'text';

const FORMATS = {
  text: { container: 'text', extensions: ['txt', 'text', ''] },
  markdown: { container: 'text', extensions: ['md', 'markdown'] },
  html: { container: 'text', extensions: ['html', 'htm', 'xhtml', 'shtml'] },
  docx: { container: 'zip', extensions: ['docx', 'docm', 'dotx'] },
  pptx: { container: 'zip', extensions: ['pptx', 'pptm', 'ppsx'] },
  pdf: { container: 'pdf', extensions: ['pdf'] },
  image: { container: 'image', extensions: ['png', 'jpg', 'jpeg', 'jfif', 'webp', 'gif', 'tif', 'tiff'] },
  xlsx: { container: 'zip', extensions: ['xlsx', 'xlsm'] },
  csv: { container: 'text', extensions: ['csv', 'tsv'] },
  jsonl: { container: 'text', extensions: ['jsonl', 'ndjson'] },
} satisfies Record<string, { container: Container; extensions: string[] }>;

export type Format = keyof typeof FORMATS;
export type ListFormat = Extract<Format, 'xlsx' | 'csv' | 'jsonl'>;
export type DocumentFormat = Exclude<Format, ListFormat>;

const SAVE_AS = {
  '.docx': ['doc', 'wps', 'rtf', 'odt', 'pages'],
  '.xlsx': ['xls', 'xlsb', 'et', 'ods', 'numbers'],
  '.pptx': ['ppt', 'pps', 'dps', 'odp', 'key'],
  '.html': ['mht', 'mhtml'],
  '.png': ['bmp', 'heic', 'psd', 'svg'],
  '.pdf': ['ofd', 'ai'],
};

const extensionOf = (name: string) => extname(name.trim()).slice(1).toLowerCase();

const formatNamed = (name: string) =>
  (Object.keys(FORMATS) as Format[]).find((format) => FORMATS[format].extensions.includes(extensionOf(name)));

export const isListFormat = (format: Format | undefined): format is ListFormat =>
  format === 'xlsx' || format === 'csv' || format === 'jsonl';

/** Whether a file of this name holds one item a row, rather than one piece of copy. */
export const isList = (name: string) => isListFormat(formatNamed(name));

function containerOf(bytes: Buffer): Container {
  const start = bytes.toString('latin1', 0, 1024);
  // Copy may well start with the letters PK; an archive goes on with control characters.
  const matches = (container: keyof typeof CONTAINERS) =>
    CONTAINERS[container].start.test(start) && (container !== 'zip' || start.charCodeAt(2) < 8);
  return (Object.keys(CONTAINERS) as (keyof typeof CONTAINERS)[]).find(matches) ?? 'text';
}

function unsupported(extension: string): InputError {
  const saveAs = Object.entries(SAVE_AS).find(([, others]) => others.includes(extension))?.[0];
  return new InputError(
    'unsupported',
    saveAs
      ? `the .${extension} format is not read. Open the file and use Save As (另存为) to make a ${saveAs} file.`
      : `.${extension} files are not read. Use .txt, .md, .html, .docx, .pptx, .pdf, an image, .xlsx, .csv, .tsv or .jsonl.`,
  );
}

/** The format that the name gives, once the size and the first bytes have been checked against it. */
export function formatOf({ name, bytes }: Upload): Format {
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES / MEGABYTE, 'MB');
  const format = formatNamed(name);
  if (!format) throw unsupported(extensionOf(name));
  if (bytes.length === 0) throw new InputError('invalid', 'the file is empty.');

  const buffer = bufferOf(bytes);
  const container = containerOf(buffer);
  if (container === FORMATS[format].container) return format;
  if (container === 'ole' && buffer.includes('EncryptedPackage', 0, 'utf16le')) throw encrypted();
  if (container === 'text') {
    throw new InputError(
      'invalid',
      `its content is not ${format}: it is misnamed, damaged, or locked by document-protection software.`,
    );
  }
  const advice =
    container === 'ole' || container === 'rtf'
      ? 'Open it and use Save As (另存为) to make a .docx, .xlsx or .pptx file with no password.'
      : 'Give it the right extension.';
  throw new InputError('invalid', `it is misnamed: it is really ${CONTAINERS[container].called}. ${advice}`);
}
