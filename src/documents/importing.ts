import { InputError } from '../domain/errors.js';
import type { Regulation } from '../domain/regulation.js';
import { splitDocument } from '../knowledge/split.js';
import { isList, readDocument, type Upload } from './read.js';

/** Room for a staff handbook. The longest regulation has about 25,000 characters. */
const MAX_DOCUMENT_LENGTH = 2_000_000;

/** A file as the passages that it is searched by, and the parts of it that have no text to search. */
export async function readForImport(file: Upload, regulations: Regulation[]) {
  const name = file.name.normalize('NFC');
  if (isList(name))
    throw new InputError(
      'unsupported',
      `${name}: a table cannot be imported as knowledge. Save it as .docx or .pdf, or upload rows by username as records.`,
    );
  const { text, layout } = await readDocument(file, { maxLength: MAX_DOCUMENT_LENGTH });
  const document = splitDocument({ name, text, headings: layout.headings }, regulations);
  return { ...document, name, unread: layout.unread.map(({ label }) => label) };
}
