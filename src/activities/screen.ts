import { ordersIn } from '../agent/orders.js';
import { transcriptionPrompt } from '../agent/prompts.js';
import { doubtsAbout, type Layout, located, type Transcript, withTranscripts } from '../domain/document.js';
import { Fault } from '../domain/errors.js';
import type { Finding } from '../domain/finding.js';
import { blankOutcome, MAX_COPY_LENGTH } from '../domain/review.js';
import type { RunRef } from '../domain/run.js';
import { PRODUCT_NAMES } from '../domain/scope.js';
import { sectionsOf } from '../domain/sections.js';
import { screenAgainstTerms } from '../knowledge/against-terms.js';
import { withOfficialWords } from '../knowledge/official.js';
import type { ReviewRun } from '../store/reviews.js';
import { callModel } from './consult.js';
import { type Dependencies, step, type Work } from './context.js';
import { once } from './journal.js';
import { record } from './trace.js';

export type ReviewWork = Work<ReviewRun>;
type OnRun<Input> = Input & { run: RunRef };

/** Adds what only the store knows: where in the file each finding is, and the articles' official words. */
export const completed = <F extends Finding>({ store }: Work, findings: F[], layout: Layout | undefined) =>
  withOfficialWords(located(findings, layout), store.knowledge);

/** Reads one picture or scanned page, and returns the journal entry of its transcript. */
async function transcribe(work: ReviewWork, { index }: OnRun<{ index: number }>): Promise<string> {
  const { file, pictures } = work.run.request;
  const scan = pictures?.scans[index];
  const bytes = file && (await work.store.files.read(file.sha256));
  if (!scan || !bytes) throw new Error('The review holds no such scan.');
  const { renderScan, readWithTesseract } = await import('../documents/scans.js');
  const { id, content } = await once<Transcript>(work, { scan }, async () => {
    const image = await renderScan({ name: file.name, bytes }, scan);
    if (!pictures.model) return { content: { scan, text: await readWithTesseract(image), by: 'tesseract' } };
    const seen = await callModel(work, {
      messages: transcriptionPrompt(image),
      tools: [],
      other: { model: work.vision, name: pictures.model },
      keep: (reply) => ({ reply }),
    });
    const { finish, content: text } = seen.content.reply;
    return { content: { scan, text: finish === 'filtered' ? null : text, by: 'model' } };
  });
  const summary = `${scan.label}：${content.text ? `识别出 ${content.text.length} 个字符` : '未能识别'}`;
  await record(work, null, { step: 'read', summary });
  return id;
}

async function readInFull({ store, run }: ReviewWork, entries: string[]) {
  const { layout, pictures } = run.request;
  if (!layout || !pictures) return { text: run.text, layout };
  const transcripts = await Promise.all(entries.map((entry) => store.journal.read<Transcript>(entry)));
  const read = withTranscripts({ text: pictures.typed, layout }, transcripts);
  if (read.text.length <= MAX_COPY_LENGTH) return read;
  throw new Fault('copy_too_long', `With its scanned pages the file has over ${MAX_COPY_LENGTH} characters.`);
}

/** Runs the rule library and stores its findings at once, so that they outlive whatever fails later. */
async function screen(work: ReviewWork, { transcripts }: OnRun<{ transcripts: string[] }>) {
  const { store, run, library } = work;
  const { depth, limits, asOf, product, channel, excerpt, pictures, registeredProduct } = run.request;
  const { text, layout } = await readInFull(work, transcripts);
  const copy = { text, asOf, product, channel, excerpt };
  const { findings, assumed, claims } = screenAgainstTerms(library, copy, registeredProduct);
  const result = {
    ...blankOutcome(assumed),
    registeredProduct: registeredProduct ?? null,
    claims,
    findings: await completed(work, findings, layout),
    doubts: [...(layout ? doubtsAbout(layout) : []), ...(depth === 'rules' ? [] : ordersIn(text))],
    models: [],
    ...(pictures && layout && { layout }),
  };
  await store.runs.advance(run, { result, product: assumed.product, ...(pictures && { text }) });

  const unread = (pictures?.scans.length ?? 0) - transcripts.length;
  const taken = assumed.product ? `，产品按${PRODUCT_NAMES[assumed.product]}审查` : '';
  if (unread === 0)
    await record(work, null, { step: 'screen', summary: `命中 ${findings.length} 项${taken}` });
  return {
    depth,
    limits,
    product: assumed.product,
    hits: findings.length,
    unread: { scans: unread, byModel: Boolean(pictures?.model) },
    sections: depth === 'rules' || text.trim() === '' ? [] : sectionsOf(text),
  };
}

export const screenActivities = (dependencies: Dependencies) => ({
  transcribe: step(dependencies, transcribe),
  screen: step(dependencies, screen),
});
