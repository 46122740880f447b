import type { Offer } from '../agent/offer.js';
import { analysisPrompt, passageLines, planPrompt, reflectionPrompt } from '../agent/prompts.js';
import { quoteFinder, sameWords } from '../agent/quotes.js';
import {
  type Analysis,
  type Objection,
  type Submission,
  SUBMIT_ANALYSIS,
  SUBMIT_REFLECTION,
  SUBMIT_REVIEW,
} from '../agent/submissions.js';
import { toolSpecs } from '../agent/tools.js';
import type { Finding, Span } from '../domain/finding.js';
import type { Proposal } from '../domain/ground.js';
import type { Retrieved } from '../domain/grounding.js';
import type { Asking, Planning } from '../domain/loop.js';
import { ruleApplies, ruleKind } from '../domain/rule.js';
import type { Place } from '../domain/run.js';
import { overlap, spanOf } from '../domain/spans.js';
import { rulesForCopy } from '../knowledge/rules-for-copy.js';
import { screenerFor } from '../knowledge/screeners.js';
import { consult } from './consult.js';
import { type Dependencies, step } from './context.js';
import { type Found, once, submittedAt } from './journal.js';
import { productBrief } from './product.js';
import type { ReviewWork } from './screen.js';
import { scopeOf, textAt } from './tools.js';
import { record, unchecked } from './trace.js';

const RULES_A_SECTION = 12;
const MAX_CLAIMS = 12;
const MAX_CLAIM_LENGTH = 200;

const claimsOf = ({ claims }: Analysis) =>
  (claims ?? []).slice(0, MAX_CLAIMS).map((claim) => claim.slice(0, MAX_CLAIM_LENGTH));

/** The rule hits in a section. Notices were judged on the whole copy, and go with its last section. */
export const hitsAt = ({ run }: ReviewWork, place: Place): Finding[] =>
  (run.result?.findings ?? []).filter(({ start, end }) =>
    start === null || end === null ? place.end === run.text.length : overlap({ start, end }, place),
  );

/** The findings that an objection is about: by its quote if it has one, narrowed by its rule if that fits. */
export function objectedTo<F extends { quote: string | null; ruleId?: string | null | undefined }>(
  findings: F[],
  { quote, ruleId }: Objection,
): F[] {
  const ofRule = findings.filter((finding) => ruleId && finding.ruleId === ruleId);
  const quoted = findings.filter((finding) => sameWords(finding.quote ?? '', quote ?? ''));
  const both = quoted.filter((finding) => ofRule.includes(finding));
  return [both, quoted, ofRule].find(({ length }) => length > 0) ?? [];
}

function analyse(work: ReviewWork, asking: Asking) {
  const { instruction } = work.run.request;
  return consult(work, asking, {
    step: 'analyse',
    opening: analysisPrompt({ copy: textAt(work, asking), instruction }),
    offer: { submit: SUBMIT_ANALYSIS, tools: [] },
    accept(analysis) {
      // Only an instruction can be refused. Unlawful copy is what we are here to review.
      const refuse = analysis.refuse && instruction !== null && asking.section === 0;
      const claims = claimsOf(analysis);
      const { task, product } = analysis;
      const notes = [
        task && `任务：${task}`,
        product && `产品：${product}`,
        ...claims.map((each) => `待核查：${each}`),
      ];
      return {
        submission: { refuse },
        summary: refuse ? '用户要求不当，拒绝受理' : `找出 ${claims.length} 处待核查的说法`,
        details: refuse ? [] : notes.flatMap((note) => (note ? unchecked(work, note) : [])),
      };
    },
  });
}

async function retrieve(work: ReviewWork, place: Place & { analysis: string }) {
  const { retriever, library } = work;
  const copy = { text: textAt(work, place), claims: claimsOf(await submittedAt(work, place.analysis)) };
  const { id: entry, content } = await once<Found>(work, copy, async () => {
    const wanted = { ...copy, library, scope: scopeOf(work), limit: RULES_A_SECTION };
    const passages = await rulesForCopy(retriever, wanted);
    return { content: { text: passageLines(passages), passages } };
  });
  const { passages } = content;
  const details = passages.map(({ id, title }) => `${title}（${id}）`);
  await record(work, place, { step: 'retrieve', summary: `取得 ${passages.length} 条规则`, details });
  // The rules that hit are put before the model too, beside their hits.
  const ids = [...passages.map(({ id }) => id), ...hitsAt(work, place).map(({ ruleId }) => ruleId)];
  const retrieved: Retrieved = { source: 'rules', ids: [...new Set(ids)] };
  return { entry, retrieved };
}

/** Whether the words hold the rule's own wording, which screening must then have passed for its context. */
function isExcused(work: ReviewWork, ruleId: string, span: Span): boolean {
  const { claims = [], findings = [] } = work.run.result ?? {};
  // Words that were reported under another rule, or borne out by the terms, were not excused by their context.
  const accounted = [...findings, ...claims.filter(({ status }) => status === 'confirmed')];
  if (accounted.map(spanOf).some((other) => other && overlap(span, other))) return false;
  const text = work.run.text.slice(span.start, span.end);
  const words = { text, ...scopeOf(work), excerpt: true, only: ruleId, anyContext: true };
  return screenerFor(work.library).screen(words).findings.length > 0;
}

/** Finds each quote in the copy and each rule in the library. Nothing that the model wrote is passed on. */
function proposalsOf(work: ReviewWork, place: Place, { findings }: Submission, entry: string): Proposal[] {
  const find = quoteFinder(textAt(work, place));
  const hits = hitsAt(work, place);
  return findings.map(({ quote, ruleId }, index) => {
    const named = ruleId?.replace(/[[\]\s]/g, '').toLowerCase();
    const rule = work.library.rules.find(({ id }) => id === named);
    const found = find(quote, named);
    const span = found && { start: place.start + found.start, end: place.start + found.end };
    const applies = !!rule && ruleKind(rule) !== 'notice' && ruleApplies(rule, work.library, scopeOf(work));
    const known = hits.some(({ start, end, category, ruleId: hitRule }) => {
      if (start === null || end === null) return hitRule === rule?.id;
      const same = span?.start === start && span.end === end && !rule;
      return span !== null && overlap(span, { start, end }) && (same || category === rule?.category);
    });
    const excused = applies && span !== null && isExcused(work, rule.id, span);
    return { entry, index, span, ruleId: rule?.id ?? null, applies, known, excused };
  });
}

async function plan(work: ReviewWork, planning: Planning & { analysis: string; retrieval: string }) {
  const { instruction, tools } = work.run.request;
  const { product } = scopeOf(work);
  const { passages } = await work.store.journal.read<Found>(planning.retrieval);
  const offer: Offer<Submission> = {
    submit: SUBMIT_REVIEW,
    tools: planning.lastChance ? [] : toolSpecs(tools),
  };
  return consult(work, planning, {
    step: 'plan',
    opening: planPrompt({
      copy: textAt(work, planning),
      instruction,
      product: productBrief(work, product),
      claims: claimsOf(await submittedAt(work, planning.analysis)),
      rules: passages.flatMap(({ id }) => work.library.rules.find((rule) => rule.id === id) ?? []),
      hits: hitsAt(work, planning),
    }),
    transcript: planning.transcript,
    offer,
    accept: (submission, entry) => ({
      submission: proposalsOf(work, planning, submission, entry),
      summary: `提交 ${submission.findings.length} 项发现、${submission.disputes?.length ?? 0} 项异议，待核对`,
      details: submission.assessment ? [unchecked(work, submission.assessment)] : [],
    }),
  });
}

function reflect(work: ReviewWork, asking: Asking & { proposals: Proposal[] }) {
  const challenges = asking.proposals.flatMap(({ index, span, ruleId }) => {
    const rule = work.library.rules.find(({ id }) => id === ruleId);
    return rule && span ? [{ index, ruleId, rule, quote: work.run.text.slice(span.start, span.end) }] : [];
  });
  return consult(work, asking, {
    step: 'reflect',
    opening: reflectionPrompt(textAt(work, asking), challenges),
    offer: { submit: SUBMIT_REFLECTION, tools: [] },
    accept({ rejected }) {
      const indexes = new Set(
        rejected.flatMap((each) => objectedTo(challenges, each)).map(({ index }) => index),
      );
      return {
        submission: { rejected: [...indexes] },
        summary: `复核 ${challenges.length} 项发现，撤回 ${indexes.size} 项`,
        details: rejected.map(({ reason }) => unchecked(work, reason)),
      };
    },
  });
}

/** The steps by which a model reads one section of the copy. */
export const sectionActivities = (dependencies: Dependencies) => ({
  analyse: step(dependencies, analyse),
  retrieve: step(dependencies, retrieve),
  plan: step(dependencies, plan),
  reflect: step(dependencies, reflect),
});
