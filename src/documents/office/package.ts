import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { InputError } from '../../domain/errors.js';
import { MAX_NESTING, MAX_PACKED_PARTS, MAX_PART_BYTES, MAX_UNPACKED_BYTES, MEGABYTE } from '../limits.js';
import { bufferOf, damaged, encrypted, messageOf, tooLarge } from '../upload.js';
import type { Attributes, Element } from './element.js';

export interface Listener {
  open(name: string, attributes: Attributes): void;
  text(text: string): void;
  close(name: string): void;
}

/** A link from one part to another. `type` is the last word of its URI, such as `footer`. */
export interface Relation {
  type: string;
  path: string;
}

const MAIN_FOLDERS = { docx: 'word/', pptx: 'ppt/', xlsx: 'xl/' };
type Kind = keyof typeof MAIN_FOLDERS;

/** Producers differ in the prefixes that they give elements, so names go without. */
const localName = (name: string) => name.slice(name.indexOf(':') + 1);

async function orDamaged<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? error : damaged(messageOf(error).slice(0, 60));
  }
}

/** The ZIP of XML parts behind a .docx, .pptx or .xlsx file. Only the parts asked for are unpacked. */
export class OfficePackage {
  readonly #zip: ZipFile;
  readonly #entries = new Map<string, Entry>();
  #unpacked = 0;

  private constructor(zip: ZipFile) {
    this.#zip = zip;
  }

  /** The package and the path of its main part. */
  static async open(bytes: Uint8Array, kind: Kind): Promise<[OfficePackage, string]> {
    const office = await orDamaged(async () => {
      const opened = new OfficePackage(await yauzl.fromBufferPromise(bufferOf(bytes)));
      if (opened.#zip.entryCount > MAX_PACKED_PARTS) throw tooLarge(MAX_PACKED_PARTS, 'parts');
      for await (const entry of opened.#zip.eachEntry()) {
        if (entry.isEncrypted()) throw encrypted();
        opened.#entries.set(entry.fileName.toLowerCase(), entry);
      }
      return opened;
    });
    const main = [...(await office.relations('')).values()].find(({ type }) => type === 'officeDocument');
    const actual = Object.entries(MAIN_FOLDERS).find(([, folder]) => main?.path.startsWith(folder))?.[0];
    if (main && actual === kind) return [office, main.path];
    throw new InputError(
      'invalid',
      actual
        ? `it is misnamed: it is really a .${actual} file. Give it that extension.`
        : `it is misnamed: it is a ZIP archive, not a .${kind} file. Use Save As (另存为) to make one.`,
    );
  }

  #entry(path: string): Entry {
    const entry = this.#entries.get(path.toLowerCase());
    if (!entry) throw damaged(`${path} is missing`);
    return entry;
  }

  /** Streams a part to the listener, to its end or until `enough` says so. */
  async listen(path: string, listener: Listener, enough?: () => boolean): Promise<void> {
    const entry = this.#entry(path);
    // yauzl fails a stream that outgrows the size it declared, so that size can be trusted.
    this.#unpacked += entry.uncompressedSize;
    if (this.#unpacked > MAX_UNPACKED_BYTES)
      throw tooLarge(MAX_UNPACKED_BYTES / MEGABYTE, 'MB when unpacked');

    const parser = new SaxesParser({ xmlns: false, position: false });
    let depth = 0;
    parser.on('opentag', ({ name, attributes }) => {
      if (++depth > MAX_NESTING) throw damaged('elements are nested too deeply');
      listener.open(localName(name), attributes);
    });
    parser.on('text', (text) => listener.text(text));
    parser.on('cdata', (text) => listener.text(text));
    parser.on('closetag', ({ name }) => {
      depth--;
      listener.close(localName(name));
    });
    await orDamaged(async () => {
      const stream = await this.#zip.openReadStreamPromise(entry);
      const decoder = new TextDecoder();
      for await (const chunk of stream) {
        parser.write(decoder.decode(chunk as Buffer, { stream: true }));
        if (enough?.()) return;
      }
      parser.close();
    });
  }

  async tree(path: string): Promise<Element> {
    if (this.#entry(path).uncompressedSize > MAX_PART_BYTES) {
      throw tooLarge(MAX_PART_BYTES / MEGABYTE, 'MB in one part when unpacked');
    }
    const root: Element = { name: '', attributes: {}, children: [], text: '' };
    const open = [root];
    await this.listen(path, {
      open(name, attributes) {
        const element: Element = { name, attributes, children: [], text: '' };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      text(text) {
        (open.at(-1) ?? root).text += text;
      },
      close: () => open.pop(),
    });
    return root.children[0] ?? root;
  }

  /** The parts that a part links to, by the ids that it uses for them. Links to the outside are dropped. */
  async relations(path: string): Promise<Map<string, Relation>> {
    const folder = posix.dirname(path);
    const file = posix.join(folder, '_rels', `${posix.basename(path)}.rels`);
    const relations = new Map<string, Relation>();
    if (!this.#entries.has(file.toLowerCase())) return relations;
    for (const { attributes } of (await this.tree(file)).children) {
      const { Id = '', Type = '', Target = '', TargetMode } = attributes;
      if (TargetMode === 'External') continue;
      relations.set(Id, { type: posix.basename(Type), path: posix.resolve('/', folder, Target).slice(1) });
    }
    return relations;
  }
}

export const pathsOfType = (relations: Map<string, Relation>, wanted: string) =>
  [...relations.values()].filter(({ type }) => type === wanted).map(({ path }) => path);
