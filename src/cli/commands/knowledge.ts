import { basename } from 'node:path';
import colours from 'picocolors';
import type { Imported, KnowledgeDocument, Rebuilt } from '../../domain/knowledge.js';
import { type Passage, passageLabel } from '../../domain/passage.js';
import { everything, formOf, withService } from '../client.js';
import { filesUnder, readForBatch } from '../files.js';
import { theOneNamed } from '../named.js';
import { EXIT, print, printable, printJson } from '../output.js';
import { withQuery } from '../query.js';

const DOCUMENTS = '/v1/knowledge/documents';

interface Flags {
  json?: boolean;
}

/** In a folder, these are about the folder or hold no prose. Named on the command line, they are tried. */
const NOT_A_DOCUMENT =
  /^(?:readme|licen[cs]e)(?:\.\w+)?$|\.(?:jsonl?|ya?ml|xml|csv|tsv|xls[xm]?|zip|png|jpe?g|gif)$/i;

function documentLine({ id, name, title, regulation, passages }: KnowledgeDocument): string {
  const holds = regulation ? `《${title}》  ${passages} articles` : `${title}  ${passages} passages`;
  return `${colours.dim(id)}  ${printable(`${holds}  (${name})`)}`;
}

export async function importDocuments(paths: string[], { json }: Flags): Promise<void> {
  const found = await filesUnder(paths);
  const skipped = found.filter((path) => !paths.includes(path) && NOT_A_DOCUMENT.test(basename(path)));
  for (const path of skipped) console.error(colours.dim(`Skipped ${printable(path)}`));
  const form = formOf(await readForBatch(found.filter((path) => !skipped.includes(path))));
  const imported = await withService((client) => client.call<Imported>(DOCUMENTS, { form }));
  if (json) printJson(imported);
  else print([...imported.items.map(documentLine), `Imported ${imported.items.length}.`].join('\n'));

  for (const { name, unread } of imported.items.filter((item) => item.unread.length > 0))
    console.error(
      colours.yellow('warning:'),
      printable(`${name}: no text was read from ${unread.join('、')}.`),
    );
  for (const { message } of imported.refused) console.error(colours.red('error:'), printable(message));
  if (imported.refused.length > 0) process.exitCode = EXIT.error;
}

export async function listDocuments({ json }: Flags): Promise<void> {
  const items = await withService((client) => everything<KnowledgeDocument>(client, DOCUMENTS));
  if (json) items.forEach(printJson);
  else print(items.map(documentLine).join('\n') || 'Nothing has been imported.');
}

export async function removeDocument(wanted: string, { json }: Flags): Promise<void> {
  const removed = await withService(async (client) => {
    const documents = await everything<KnowledgeDocument>(client, DOCUMENTS);
    const document = theOneNamed(wanted, documents, ({ name, title, regulation }) => [
      name,
      title,
      regulation,
    ]);
    await client.send(`${DOCUMENTS}/${document.id}`, { method: 'DELETE' });
    return document;
  });
  if (json) printJson(removed);
  else print(`Removed ${printable(removed.name)}.`);
}

export async function search(
  words: string[],
  flags: Flags & { kind?: string; limit?: string; asOf?: string },
) {
  const { json, ...filters } = flags;
  const path = withQuery('/v1/knowledge/search', { q: words.join(' '), ...filters });
  const found = await withService((client) => client.call<{ items: Passage[] }>(path));
  const shown = found.items.map(
    (passage) =>
      `${colours.bold(printable(passageLabel(passage)))}  ${colours.dim(passage.id)}\n${printable(passage.text)}`,
  );
  if (json) printJson(found);
  else print(shown.join('\n\n') || 'Nothing was found.');
}

export async function reindex({ json }: Flags): Promise<void> {
  const passages = await withService(async (client) => {
    for (;;) {
      const built = await client.call<Rebuilt>('/v1/knowledge/reindex?wait=60', { method: 'POST' });
      if (built.passages !== null) return built.passages;
      console.error(colours.dim('Still building. Each text is embedded only once.'));
    }
  });
  if (json) printJson({ passages });
  else print(`Indexed ${passages} passages.`);
}
