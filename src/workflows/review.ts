import type { Conclusion } from '../activities/settle.js';
import { ground, type Judged, withdraw } from '../domain/ground.js';
import { type Depth, REFUSAL } from '../domain/review.js';
import type { RunRef } from '../domain/run.js';
import type { Verdict } from '../domain/verdict.js';
import { label } from './labels.js';
import { Loop } from './loop.js';
import { carryOut } from './run.js';
import { local, onModel, remote } from './steps.js';

type Reading = Pick<Conclusion, 'stopped' | 'judged' | 'submissions'>;

/** Audits one piece of copy. The copy and the result are in the store; the history holds the process. */
export function review(run: RunRef): Promise<Verdict | 'refused' | null> {
  return carryOut(run, async (flags) => {
    const { sections, product, ...terms } = await screen(run);
    // Labelled now, so that a review which waits or fails can be found by its product too.
    if (sections.length > 0) label({ product });
    const settlements: string[] = [];

    for (const [section, span] of sections.entries()) {
      const loop = new Loop({ run, section, ...span }, terms, flags);
      const reading = await readSection(loop, terms.depth);
      if (reading === 'refused') {
        const error = { code: 'request_refused', message: REFUSAL };
        await local('refuse').stop({ run, status: 'refused', error, grounding: flags.grounding });
        label({ verdict: 'refused' });
        return 'refused';
      }
      const shown = { results: loop.results, shownRules: loop.grounding.rules?.ids ?? [] };
      settlements.push(await local(loop.titled('ground')).settle({ ...loop.place, ...reading, ...shown }));
    }

    const verdict = await local('save').save({ run, settlements, grounding: flags.grounding });
    label({ product, verdict });
    return verdict;
  });
}

/** Runs the rules. If the file has pictures, they are read and the rules run again over the whole. */
async function screen(run: RunRef) {
  const screened = await local('screen').screen({ run, transcripts: [] });
  const { scans, byModel } = screened.unread;
  const transcripts: string[] = [];
  for (let index = 0; index < scans; index++)
    transcripts.push(
      await (byModel ? onModel : remote)(`read picture ${index + 1}`).transcribe({ run, index }),
    );
  return scans > 0 ? local('screen, with pictures').screen({ run, transcripts }) : screened;
}

async function readSection(loop: Loop, depth: Depth): Promise<Reading | 'refused'> {
  const submissions: string[] = [];
  let judged: Judged[] = [];
  const ended = (stopped: Reading['stopped']) => ({ stopped, judged, submissions });

  const analysis = await loop.ask('analyse', (model, asking) => model.analyse(asking));
  if (analysis.kind !== 'submitted') return ended(analysis.kind);
  if (analysis.submission.refuse) return 'refused';

  const retrieval = await remote(loop.titled('retrieve')).retrieve({
    ...loop.place,
    analysis: analysis.entry,
  });
  loop.learn(retrieval);
  const briefing = { analysis: analysis.entry, retrieval: retrieval.entry };

  for (;;) {
    const plan = await loop.plan((model, planning) => model.plan({ ...planning, ...briefing }));
    if (plan.kind !== 'submitted') return ended(plan.kind);
    submissions.push(plan.entry);
    judged = ground(judged, plan.submission, loop.grounding.rules?.ids ?? []);

    // Reflection only takes findings away, so where a bound forbids it they stand.
    const proposals = judged.filter(({ fate, entry }) => fate === 'finding' && entry === plan.entry);
    if (proposals.length === 0 || !loop.mayCallModel) return ended(null);
    const reflection = await loop.ask('reflect on findings', (model, asking) =>
      model.reflect({ ...asking, proposals }),
    );
    if (reflection.kind !== 'submitted') return ended(reflection.kind);
    const { rejected } = reflection.submission;
    judged = withdraw(judged, plan.entry, rejected, reflection.entry);

    // Ordinary copy at `standard` costs three calls at most, so there a rejection is final.
    if (rejected.length === 0 || !loop.mayPlan || (depth === 'standard' && !loop.usedTools))
      return ended(null);
    loop.transcript.push({ reply: plan.entry }, { reflection: reflection.entry });
  }
}
