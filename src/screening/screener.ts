import type { Citation, Finding, Span } from '../domain/finding.js';
import {
  citationsFor,
  findingFor,
  isHouseRule,
  type Library,
  type Rule,
  ruleApplies,
} from '../domain/rule.js';
import { type Assumed, type Channel, isA, type Product, type Scope } from '../domain/scope.js';
import { compile, type CompiledRule } from './compile.js';
import { isClaim, isPlainlyAsserted } from './context.js';
import { channelShown, productsMentioned, productsNamed } from './detect.js';
import { createLikeness } from './likeness.js';
import { type Hit, mergeHits } from './merge.js';
import type { Pattern } from './pattern.js';
import type { Sentence } from './sentence.js';
import { lessonsOf, train } from './training.js';

export interface Copy {
  text: string;
  /** The date, as YYYY-MM-DD, whose rules apply. */
  asOf: string;
  product?: Product | null;
  channel?: Channel | null;
  /** An excerpt is not asked for notices, which may stand in the rest of the piece. */
  excerpt?: boolean;
  /** Tries the one rule with this id. */
  only?: string;
  /** Also reports wording that the copy denies, asks about or warns against. */
  anyContext?: boolean;
}

export interface Screening {
  /** In text order, omissions last. */
  findings: Finding[];
  assumed: Assumed;
}

export interface Screener {
  screen(copy: Copy): Screening;
}

type Cited = Hit & { citations: Citation[] };

/** What it costs to keep and merge a hit. */
const STEPS_PER_HIT = 200;

function inOriginal({ glyphs }: Sentence, { start, end }: Span): Span {
  return { start: glyphs[start]?.start ?? 0, end: glyphs[end - 1]?.end ?? 0 };
}

const isOnSubject = (sentence: Sentence, { alongside }: CompiledRule) =>
  alongside.length === 0 || alongside.some((pattern) => sentence.holds(pattern));

const excuses = (sentence: Sentence, { unless }: CompiledRule) =>
  unless.some((pattern) => sentence.holds(pattern));

/** A likeness is a good guess, not a match: it says so, and it cannot reject copy by itself. */
const asSuspected = (rule: Rule): Rule => ({
  ...rule,
  severity: rule.severity === 'high' ? 'medium' : rule.severity,
  explanation: `措辞与此类违规说法相近，请结合上下文确认。${rule.explanation}`,
});

/** Compiles the library once. Screening is pure: the same copy always gives the same findings. */
export function createScreener(library: Library, trained = train(lessonsOf(library))): Screener {
  const compiled = compile(library);
  const { cues } = compiled;
  const likeness = createLikeness(library, trained, compiled.topics);
  const notices = compiled.rules.filter(({ notice }) => notice.length > 0);
  const byRule = new Map(compiled.rules.map((each) => [each.rule, each]));
  const byPattern = new Map<Pattern, CompiledRule[]>();
  for (const each of compiled.rules)
    for (const pattern of each.patterns) {
      if (!byPattern.has(pattern)) byPattern.set(pattern, []);
      byPattern.get(pattern)?.push(each);
    }

  const cite = (rule: Rule, scope: Scope) =>
    ruleApplies(rule, library, scope) ? citationsFor(rule, library, scope) : null;

  function screen(copy: Copy): Screening {
    const { text, asOf, product: given, channel: givenChannel, excerpt, only, anyContext } = copy;
    const { sentences, sightings } = compiled.read(text);
    const anywhere = (patterns: Pattern[]) => patterns.some((pattern) => sightings.has(pattern));

    const channel = givenChannel ?? channelShown(text, compiled, sightings);
    const named = productsNamed(compiled, sightings).filter((product) => !given || isA(product, given));
    const products = named.length > 0 ? named : [given ?? null];

    const concerns = ({ rule, when }: CompiledRule) =>
      (only ?? rule.id) === rule.id && (when.length === 0 || anywhere(when));

    /** Copy may name several products. A rule is cited for the likeliest one that it governs. */
    function citationsOf(candidate: CompiledRule, among = products): Citation[] | null {
      if (!concerns(candidate) || anywhere(candidate.unlessAnywhere)) return null;
      for (const product of among) {
        const citations = cite(candidate.rule, { asOf, product, channel });
        if (citations) return citations;
      }
      return null;
    }

    const cited = new Map<CompiledRule, Citation[] | null>();
    function citationsIn(sentence: Sentence, candidate: CompiledRule): Citation[] | null {
      if (!cited.has(candidate)) cited.set(candidate, citationsOf(candidate));
      return (
        cited.get(candidate) ?? (given ? null : citationsOf(candidate, productsMentioned(compiled, sentence)))
      );
    }

    const [statutory, house]: [Cited[], Cited[]] = [[], []];
    // Where a pattern matched, it has had the last word, whether it flagged the sentence or excused it.
    const judged = new Set<Sentence>();
    for (const [pattern, places] of sightings)
      for (const candidate of byPattern.get(pattern)?.filter(concerns) ?? []) {
        const { rule } = candidate;
        for (const { sentence, matches } of places) {
          sentence.allowance.spend(STEPS_PER_HIT * matches.length);
          if (!isOnSubject(sentence, candidate)) continue;
          if (!isHouseRule(rule)) judged.add(sentence);
          const citations = !excuses(sentence, candidate) && citationsIn(sentence, candidate);
          if (!citations) continue;
          for (const match of matches)
            if (anyContext === true || rule.anyContext === true || isClaim(match, sentence, cues)) {
              const hit = { rule, citations, weight: match.weight, ...inOriginal(sentence, match) };
              (isHouseRule(rule) ? house : statutory).push(hit);
            }
        }
      }

    for (const sentence of only ? [] : sentences) {
      const like =
        !judged.has(sentence) && likeness(sentence, (span) => isPlainlyAsserted(span, sentence, cues));
      const candidate = like && byRule.get(like.rule);
      if (!candidate || !isOnSubject(sentence, candidate) || excuses(sentence, candidate)) continue;
      const citations = citationsIn(sentence, candidate);
      if (citations)
        (isHouseRule(like.rule) ? house : statutory).push({
          rule: asSuspected(like.rule),
          citations,
          weight: 0,
          ...inOriginal(sentence, like),
        });
    }

    // Merged apart, so that a house rule never takes the place of an article, nor the other way round.
    const findings = [...mergeHits(statutory), ...mergeHits(house)]
      .sort((a, b) => a.start - b.start)
      .map((hit) => findingFor(hit.rule, hit.citations, text, hit));
    for (const candidate of excerpt || sentences.length === 0 ? [] : notices) {
      const citations = !anywhere(candidate.notice) && citationsOf(candidate);
      if (citations) findings.push(findingFor(candidate.rule, citations, text, null));
    }
    return { findings, assumed: { product: given ?? named[0] ?? null, channel } };
  }

  return { screen };
}
