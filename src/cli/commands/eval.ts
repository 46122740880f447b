import { ReviewChoices } from '../../domain/choices.js';
import { shanghaiDate } from '../../domain/dates.js';
import type { Depth } from '../../domain/review.js';
import { type CaseFile, readCases } from '../../evaluation/cases.js';
import { type CopyCase, scoreCopy } from '../../evaluation/copy.js';
import { copyScoreText } from '../../evaluation/copy-text.js';
import { modelRunOf, modelRunText, reviewsText, scoreReviews } from '../../evaluation/model-run.js';
import { type QuestionCase, renderQuestionScore, scoreQuestions } from '../../evaluation/questions.js';
import { screenerFor } from '../../knowledge/screeners.js';
import { libraryFor } from '../../runtime/library.js';
import { presenceIn } from '../../runtime/presence.js';
import { readSettings, type Settings } from '../../runtime/settings.js';
import { checked } from '../choices.js';
import { type ApiClient, withService } from '../client.js';
import { filesUnder, readLocal } from '../files.js';
import { exitFor, print, printable, printJson } from '../output.js';
import { askCases, reviewCases, type Trial } from '../trials.js';

interface Scored {
  score: object;
  text: string;
}

const heading = (depth: Depth) => `Copy, at depth ${depth}`;

/** With no depth given, a service may have a model that this shell knows nothing of. */
const needsService = ({ depth, attach }: Trial, { CPIR_MODEL, CPIR_URL, CPIR_DATA_DIR }: Settings) =>
  Boolean(attach ?? (depth ? depth !== 'rules' : (CPIR_MODEL ?? CPIR_URL ?? presenceIn(CPIR_DATA_DIR))));

function screened(cases: CopyCase[], { asOf }: Trial, settings: Settings): Scored {
  const screener = screenerFor(libraryFor(settings));
  const day = asOf ?? shanghaiDate();
  const findingsIn = ({ text, product, channel, whole }: CopyCase) =>
    screener.screen({ text, product, channel, asOf: day, excerpt: !whole }).findings;
  const score = scoreCopy(cases.map((each) => ({ case: each, findings: findingsIn(each) })));
  return { score: { depth: 'rules', ...score }, text: `${heading('rules')}\n\n${copyScoreText(score)}` };
}

async function reviewed(client: ApiClient, cases: CopyCase[], trial: Trial): Promise<Scored> {
  const { batch, reviewed: results } = await reviewCases(client, cases, trial);
  const { id, depth } = batch;
  const score = scoreReviews(results);
  if (score.run.failed.length > 0) {
    console.error(`To try the failed reviews again: cpir replay ${id}, then score with --attach ${id}`);
    exitFor(null);
  }
  return {
    score: { depth, batchId: id, ...score },
    text: [heading(depth), reviewsText(score), copyScoreText(score)].join('\n\n'),
  };
}

async function asked(client: ApiClient, cases: QuestionCase[], trial: Trial): Promise<Scored> {
  const { model } = await client.call<{ model: string | null }>('/v1/status');
  const messages = await askCases(client, cases, trial);
  const results = messages.flatMap(([id, { outcome, sources }]) =>
    outcome ? [[id, { outcome, sources }] as const] : [],
  );
  const [score, run] = [scoreQuestions(cases, new Map(results)), modelRunOf(model, messages)];
  if (run.failed.length > 0) exitFor(null);
  return {
    score: { ...score, run },
    text: ['Questions', modelRunText(run), renderQuestionScore(score)].join('\n\n'),
  };
}

export async function evaluate(paths: string[], flags: { json?: boolean; attach?: string }): Promise<void> {
  const trial = { ...checked(ReviewChoices, flags), attach: flags.attach };
  const settings = readSettings();
  const files: CaseFile[] = [];
  for (const path of new Set(await filesUnder(paths))) files.push({ path, ...(await readLocal(path)) });
  const { copy, questions } = readCases(files);

  const scored: Record<'copy' | 'questions', Scored | null> = { copy: null, questions: null };
  if (copy.length > 0 && !needsService(trial, settings)) scored.copy = screened(copy, trial, settings);
  const unreviewed = copy.length > 0 && !scored.copy;
  if (unreviewed || questions.length > 0)
    await withService(async (client) => {
      if (unreviewed) scored.copy = await reviewed(client, copy, trial);
      if (questions.length > 0) scored.questions = await asked(client, questions, trial);
    });

  if (flags.json) printJson({ copy: scored.copy?.score ?? null, questions: scored.questions?.score ?? null });
  else print(printable([scored.copy, scored.questions].flatMap((each) => each?.text ?? []).join('\n\n')));
}
