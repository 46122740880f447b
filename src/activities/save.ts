import type { Finding } from '../domain/finding.js';
import type { Grounding } from '../domain/grounding.js';
import type { Cause } from '../domain/review.js';
import type { RunRef } from '../domain/run.js';
import { inTextOrder } from '../domain/spans.js';
import { doubtAbout, type Verdict, verdictOf } from '../domain/verdict.js';
import { clearances, screenAgainstTerms } from '../knowledge/against-terms.js';
import type { ReviewRequest, ReviewResult } from '../store/reviews.js';
import { activity, type Dependencies, step } from './context.js';
import { againstLastRound } from './revision.js';
import { completed, type ReviewWork } from './screen.js';
import type { Settlement } from './settle.js';

interface Saving {
  run: RunRef;
  /** Journal entries, one for each section. */
  settlements: string[];
  grounding: Grounding;
}

interface Stopping {
  run: RunRef;
  status: 'failed' | 'refused' | 'cancelled';
  error?: Cause;
  grounding: Grounding;
}

const disputeOver = (finding: Finding) =>
  doubtAbout(
    finding,
    'disputed_finding',
    `模型对“${finding.title}”一项有异议，请人工判断：${finding.disputed ?? ''}`,
  );

/** The whole copy with each rewritten section in its place, screened like any other copy. */
async function rewriteOf(work: ReviewWork, sections: Settlement[], { assumed }: ReviewResult) {
  if (sections.every(({ rewrite }) => rewrite === null)) return null;
  const parts = sections.map(({ rewrite, start, end }) => {
    const original = work.run.text.slice(start, end);
    return rewrite === null ? original : rewrite + original.slice(original.trimEnd().length);
  });
  const text = parts.join('').trimEnd();
  const { asOf, excerpt, registeredProduct } = work.run.request;
  const { findings } = screenAgainstTerms(
    work.library,
    { text, asOf, excerpt, ...assumed },
    registeredProduct,
  );
  return { text, findings: await completed(work, findings, undefined) };
}

async function save(work: ReviewWork, { settlements, grounding }: Saving): Promise<Verdict | null> {
  const { store, run } = work;
  const screened = run.result;
  if (!screened) throw new Error('A review was saved before it was screened.');
  const sections = await Promise.all(settlements.map((entry) => store.journal.read<Settlement>(entry)));
  const layout = screened.layout ?? run.request.layout;

  const disputes = new Map(sections.flatMap((section) => Object.entries(section.disputes)));
  const hits = screened.findings.map((hit) => ({ ...hit, disputed: disputes.get(hit.id) ?? null }));
  const proposed = await completed(
    work,
    sections.flatMap((section) => section.findings),
    layout,
  );
  const clearanceOf = clearances(screened.claims);
  const isCleared = (finding: Finding) => clearanceOf(finding) !== undefined;
  const borneOut = proposed.flatMap((finding) => {
    const claim = clearanceOf(finding);
    // The rest of a longer quote may be in breach, so that stands.
    const covers = claim && finding.quote !== null && claim.quote.includes(finding.quote);
    return covers ? [{ ...finding, reason: `与条款一致：${claim.terms ?? ''}` }] : [];
  });
  const lifted = new Set(borneOut.map(({ id }) => id));
  const findings = [...hits, ...proposed.filter(({ id }) => !lifted.has(id))].sort(inTextOrder);
  const revision = await againstLastRound(work, findings, isCleared);
  const doubts = [
    ...screened.doubts,
    ...revision.doubts,
    ...sections.flatMap((section) => section.doubts),
    ...findings.filter(({ disputed }) => disputed !== null).map(disputeOver),
  ];
  const verdict = verdictOf(findings, doubts);
  const result: ReviewResult = {
    ...screened,
    ...revision,
    ...(await store.journal.account(run)),
    verdict,
    meaningChecked: sections.length > 0 && sections.every(({ read }) => read),
    findings,
    withdrawn: await completed(
      work,
      [...sections.flatMap((section) => section.withdrawn), ...borneOut],
      layout,
    ),
    doubts,
    rewrite: await rewriteOf(work, sections, screened),
    grounding,
  };
  const categories = [...new Set(findings.map(({ category }) => category))].sort().join();
  return (await store.runs.end(run, { status: 'completed', result, verdict, categories })) ? verdict : null;
}

export function saveActivities(dependencies: Dependencies) {
  const { store } = dependencies;
  const saveOpen = step(dependencies, save);
  const stateOf = activity(dependencies, store.runs.stateOf);
  return {
    /** A worker may die after saving and before Temporal hears of it. Then the verdict is already there. */
    async save(saving: Saving): Promise<Verdict | null> {
      const state = await stateOf(saving.run.id);
      const saved = state?.status === 'completed' && state.attempt === saving.run.attempt;
      return saved ? state.verdict : saveOpen(saving);
    },

    /** Ends any kind of run with no verdict. What it had found so far is kept. */
    stop: activity(dependencies, async ({ run: ref, grounding, ...ending }: Stopping): Promise<void> => {
      const run = await store.runs.find<ReviewRequest, object>(ref.id);
      const result = run?.result && { ...run.result, ...(await store.journal.account(run)), grounding };
      await store.runs.end(ref, { ...ending, ...(result && { result }) });
    }),
  };
}
