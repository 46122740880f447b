import colours from 'picocolors';
import { type FileItem, itemsIn } from '../../documents/items.js';
import type { ListOptions } from '../../documents/read.js';
import { ScreenChoices } from '../../domain/choices.js';
import { shanghaiDate } from '../../domain/dates.js';
import {
  doubtsAbout,
  type Layout,
  located,
  type Transcript,
  withTranscripts,
} from '../../domain/document.js';
import { InputError } from '../../domain/errors.js';
import { type Cause, faultIn } from '../../domain/review.js';
import { verdictOf } from '../../domain/verdict.js';
import { screenerFor } from '../../knowledge/screeners.js';
import { libraryFor } from '../../runtime/library.js';
import { readSettings } from '../../runtime/settings.js';
import { checked } from '../choices.js';
import { filesUnder, readLocal } from '../files.js';
import { exitFor, print, printable, printJson } from '../output.js';
import { renderScreening } from '../render.js';

/** The item's text with that of its pictures. No model is used here, so only Tesseract reads them. */
async function inFull({
  text,
  layout,
  document,
}: FileItem): Promise<{ text: string; layout?: Layout | undefined }> {
  if (!document?.scans.length) return { text, layout: document?.layout ?? layout };
  const { renderScan, readWithTesseract } = await import('../../documents/scans.js');
  const transcripts: Transcript[] = [];
  for (const scan of document.scans) {
    const image = await renderScan({ name: document.file.name, bytes: document.bytes }, scan);
    transcripts.push({ scan, text: await readWithTesseract(image), by: 'tesseract' });
  }
  return withTranscripts(document, transcripts);
}

export async function screen(paths: string[], flags: ListOptions & { json?: boolean }): Promise<void> {
  const { product, channel, asOf, excerpt } = checked(ScreenChoices, flags);
  const screener = screenerFor(libraryFor(readSettings()));

  function fail(id: string, error: Cause): void {
    if (flags.json) printJson({ id, verdict: null, findings: [], error });
    console.error(
      colours.red('error:'),
      printable(error.code === 'bad_file' ? error.message : `${id}: ${error.message}`),
    );
    exitFor(null);
  }

  async function report(id: string, item: FileItem): Promise<void> {
    const error = item.error ?? faultIn(item);
    if (error) {
      fail(id, error);
      return;
    }
    const { text, layout } = await inFull(item);
    const scope = { product: item.product ?? product ?? null, channel: item.channel ?? channel ?? null };
    const screened = screener.screen({
      text,
      ...scope,
      asOf: asOf ?? shanghaiDate(),
      excerpt: excerpt ?? false,
    });
    const [findings, doubts] = [located(screened.findings, layout), layout ? doubtsAbout(layout) : []];
    const result = {
      verdict: verdictOf(findings, doubts),
      meaningChecked: false,
      assumed: screened.assumed,
      findings,
      doubts,
    };
    if (flags.json) printJson({ id, ...result });
    else print(renderScreening(id, { ...result, status: 'completed', text }));
    exitFor(result.verdict);
  }

  const { textColumn, refColumn, productColumn, channelColumn, sheet } = flags;
  for (const path of await filesUnder(paths)) {
    try {
      const { items } = await itemsIn([await readLocal(path)], {
        textColumn,
        refColumn,
        productColumn,
        channelColumn,
        sheet,
      });
      for (const item of items) await report(item.document ? path : (item.ref ?? path), item);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fail(path, { code: 'bad_file', message: error.message });
    }
  }
}
