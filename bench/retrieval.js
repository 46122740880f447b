import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { QuestionCase, scoreQuestions } from '../dist/evaluation/questions.js';
import { loadLibrary } from '../dist/knowledge/library.js';
import { loadReference } from '../dist/knowledge/reference.js';
import { createRetriever } from '../dist/knowledge/retriever.js';
import { rulesForCopy } from '../dist/knowledge/rules-for-copy.js';
import { sourcesForQuestion } from '../dist/knowledge/sources-for-question.js';
import { splitDocument } from '../dist/knowledge/split.js';
import { createScreener } from '../dist/screening/screener.js';

const PASSAGES = 50_000;
const DIMENSIONS = 384;
const RULES_SHOWN = 12;

const library = loadLibrary();
const scope = { asOf: '2026-12-01', product: null, channel: null };
const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));
const casesIn = (path) =>
  readFileSync(pathOf(path), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const questionsIn = (path) => casesIn(path).map((each) => QuestionCase.parse(each));
const questions = questionsIn('cases/questions-general.jsonl');

/** Retrieval was tuned on all but `untuned`. The others show regressions, and flatter it on unseen questions. */
const SETS = [
  ['shared', '../../shared/cases/questions.jsonl'],
  ...readdirSync(pathOf('cases'))
    .filter((name) => name.startsWith('questions-'))
    .map((name) => [name.replace(/^questions-|\.jsonl$/g, ''), `cases/${name}`]),
].filter(([, path]) => existsSync(pathOf(path)));

const share = (part, total) => `${((100 * part) / total).toFixed(1)}% (${part}/${total})`;
const report = (name, figure, target) =>
  console.log(`${name.padEnd(62)}${figure}${target ? `  (target ${target})` : ''}`);

function sourceOf(passages, vectorFor) {
  const saved = new Map();
  return {
    revision: async () => '1',
    passages: async () => passages,
    vectors: async (_, hashes) =>
      new Map(hashes.map((hash) => [hash, saved.get(hash) ?? vectorFor?.()]).filter(([, vector]) => vector)),
    saveVectors: async (_, entries) => entries.forEach((vector, hash) => saved.set(hash, vector)),
  };
}

async function answers(label, passages, embedding, target) {
  const retriever = createRetriever({ source: sourceOf(passages), embedding });
  for (const [name, path] of SETS) {
    const [cases, results] = [questionsIn(path), new Map()];
    for (const { id, question } of cases) {
      const sources = await sourcesForQuestion(retriever, { question, library, scope });
      results.set(id, { outcome: sources.length > 0 ? 'answered' : 'not_found', sources });
    }
    const { answerable, unanswerable } = scoreQuestions(cases, results);
    report(
      `${label}, ${name}: right article in the first 5`,
      share(answerable.found, answerable.total),
      target,
    );
    report(`${label}, ${name}: not found`, share(unanswerable.notFound, unanswerable.total), target && '70%');
  }
}

async function accuracy() {
  await answers('Nothing imported', []);
  const folder = pathOf('../../shared/regulations/text/');
  if (!existsSync(folder)) return console.log('Skipped with the texts imported: no ../shared folder.');
  const passages = readdirSync(folder).flatMap(
    (name) =>
      splitDocument({ name, text: readFileSync(folder + name, 'utf8') }, library.regulations).passages,
  );
  await answers('Keywords', passages, undefined, '70%');
  const { CPIR_EMBEDDING_URL: url, CPIR_EMBEDDING_MODEL: model, CPIR_EMBEDDING_KEY: key } = process.env;
  if (url) await answers('Embeddings', passages, { url, model, key }, '85%');
  else console.log('Skipped with embeddings: CPIR_EMBEDDING_URL is not set.');
}

/** With no model there are no claims to search by, so this is the least that a review retrieves. */
async function rulesShown() {
  const file = readdirSync(pathOf('cases')).find((name) => /^copy.*\.jsonl$/.test(name));
  if (!file) return console.log('Skipped the rules shown: no labelled copy in bench/cases.');
  const retriever = createRetriever({ source: sourceOf([]) });
  const screener = createScreener(library);
  const categoryOf = new Map(library.rules.map(({ id, category }) => [id, category]));
  const count = { phrases: 0, retrieved: 0, withHits: 0 };
  for (const { text, findings = [] } of casesIn(`cases/${file}`)) {
    const screened = screener.screen({ text, asOf: scope.asOf, excerpt: true });
    const copy = { text, claims: [], library, scope: { ...scope, ...screened.assumed }, limit: RULES_SHOWN };
    const retrieved = (await rulesForCopy(retriever, copy)).map(({ id }) => categoryOf.get(id));
    const withHits = [...retrieved, ...screened.findings.map(({ category }) => category)];
    for (const { category, also = [] } of findings) {
      const right = (shown) => [category, ...also].includes(shown);
      count.phrases++;
      count.retrieved += Number(retrieved.some(right));
      count.withHits += Number(withHits.some(right));
    }
  }
  report(
    `Phrases with their category among ${RULES_SHOWN} rules retrieved`,
    share(count.retrieved, count.phrases),
  );
  report('The same, with the rules that hit', share(count.withHits, count.phrases), '90%');
}

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const randomVector = () => Float32Array.from({ length: DIMENSIONS }, () => (random() - 0.5) / 5.6);

async function timeSearches(label, settings) {
  const retriever = createRetriever(settings);
  const started = performance.now();
  await retriever.rebuild(library);
  report(`${label}: building the index`, `${((performance.now() - started) / 1000).toFixed(1)} s`);
  const times = [];
  const before = process.cpuUsage();
  for (const { question } of questions) {
    const asked = performance.now();
    await sourcesForQuestion(retriever, { question, library, scope });
    times.push(performance.now() - asked);
  }
  const { user, system } = process.cpuUsage(before);
  report(`${label}: CPU time a search`, `mean ${((user + system) / 1000 / times.length).toFixed(0)} ms`);
  const at = (quantile) => times.sort((a, b) => a - b)[Math.floor(times.length * quantile)].toFixed(0);
  report(`${label}: a search`, `median ${at(0.5)} ms, p95 ${at(0.95)} ms`, 'under 100 ms');
}

/** Passages are six summaries each, so that they share the questions' words and the posting lists are long. */
async function speed() {
  const { notes } = loadReference();
  const summary = () => notes[Math.floor(random() * notes.length)].summary;
  const passages = Array.from({ length: PASSAGES }, (_, at) => ({
    id: `doc#${at}`,
    kind: 'document',
    title: `制度 › 第${at}节`,
    text: Array.from({ length: 6 }, summary).join(''),
    regulation: null,
    article: null,
    official: true,
  }));
  await timeSearches('50,000 passages', { source: sourceOf(passages) });

  // The vectors are random and the server is scripted: this times the search, not a model.
  const same = randomVector();
  const server = createServer(async (request, response) => {
    const data = (await json(request)).input.map((_, index) => ({ index, embedding: [...same] }));
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ data }));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const embedding = { url: `http://127.0.0.1:${server.address().port}/v1`, model: 'scripted' };
  let asked = 0;
  const source = sourceOf(passages, () => (asked++ === 0 ? undefined : randomVector()));
  await timeSearches(`With ${DIMENSIONS} dimensions`, { source, embedding });
  server.close();
}

await accuracy();
await rulesShown();
await speed();
