import type { Citation, Finding, Span } from '../domain/finding.js';
import {
  citationsFor,
  findingFor,
  isHouseRule,
  type Library,
  type Rule,
  ruleApplies,
} from '../domain/rule.js';
import { type Assumed, type Channel, isA, type Product } from '../domain/scope.js';
import { compile, type CompiledRule } from './compile.js';
import { isClaim, isPlainlyAsserted, overlaps } from './context.js';
import { channelShown, productsNamed } from './detect.js';
import { createLikeness } from './likeness.js';
import { type Hit, mergeHits } from './merge.js';
import type { Pattern } from './pattern.js';
import type { Sentence } from './reader.js';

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
}

export interface Screening {
  /** In text order, omissions last. */
  findings: Finding[];
  assumed: Assumed;
}

export interface Screener {
  screen(copy: Copy): Screening;
}

/** For each pattern, the indexes of the sentences where it matched. */
function indexOf(sentences: Sentence[]): (pattern: Pattern) => number[] {
  const places = new Map<Pattern, number[]>();
  sentences.forEach(({ matches }, index) => {
    for (const pattern of matches.keys()) {
      const known = places.get(pattern);
      if (known) known.push(index);
      else places.set(pattern, [index]);
    }
  });
  return (pattern) => places.get(pattern) ?? [];
}

function inOriginal({ glyphs }: Sentence, { start, end }: Span): Span {
  return { start: glyphs[start]?.start ?? 0, end: glyphs[end - 1]?.end ?? 0 };
}

function excuses({ matches }: Sentence, { alongside, unless }: CompiledRule): boolean {
  const holds = (pattern: Pattern) => matches.has(pattern);
  return unless.some(holds) || (alongside.length > 0 && !alongside.some(holds));
}

/** A likeness is a good guess, not a match: it says so, and it cannot reject copy by itself. */
const asSuspected = (rule: Rule): Rule => ({
  ...rule,
  severity: rule.severity === 'high' ? 'medium' : rule.severity,
  explanation: `措辞与此类违规说法相近，请结合上下文确认。${rule.explanation}`,
});

/** Compiles the library once. Screening is pure: the same copy always gives the same findings. */
export function createScreener(library: Library): Screener {
  const compiled = compile(library);
  const likeness = createLikeness(library);
  const wording = new Set(
    compiled.rules.flatMap(({ rule, patterns }) => (isHouseRule(rule) ? [] : patterns)),
  );

  function screen({ text, asOf, product: given, channel: givenChannel, excerpt, only }: Copy): Screening {
    const rules = only ? compiled.rules.filter(({ rule }) => rule.id === only) : compiled.rules;
    const sentences = compiled.read(text);
    const placesOf = indexOf(sentences);
    const tally = (pattern: Pattern) => placesOf(pattern).length;
    const anywhere = (patterns: Pattern[]) => patterns.some((pattern) => tally(pattern) > 0);

    const channel = givenChannel ?? channelShown(text, compiled, tally);
    const offered = (pattern: Pattern) =>
      placesOf(pattern).filter((index) => {
        const matches = sentences[index]?.matches;
        const asides = matches?.get(compiled.cues['product-aside']) ?? [];
        return matches?.get(pattern)?.some((name) => !asides.some((aside) => overlaps(aside, name)));
      }).length;
    const named = productsNamed(compiled, offered).filter((product) => !given || isA(product, given));
    const products = named.length > 0 ? named : [given ?? null];

    /** Copy may name several products. A rule is cited for the likeliest one that it governs. */
    function citationsOf({ rule, when, unlessAnywhere }: CompiledRule): Citation[] | null {
      if ((when.length > 0 && !anywhere(when)) || anywhere(unlessAnywhere)) return null;
      const scope = products
        .map((product) => ({ asOf, product, channel }))
        .find((candidate) => ruleApplies(rule, library, candidate));
      return scope ? citationsFor(rule, library, scope) : null;
    }

    function* hitsOf(candidate: CompiledRule): Generator<Hit> {
      for (const pattern of candidate.patterns)
        for (const index of placesOf(pattern)) {
          const sentence = sentences[index];
          if (!sentence || excuses(sentence, candidate)) continue;
          for (const match of sentence.matches.get(pattern) ?? [])
            if (candidate.rule.anyContext === true || isClaim(match, index, sentences, compiled.cues))
              yield { rule: candidate.rule, ...inOriginal(sentence, match), weight: match.weight };
        }
    }

    /** Where a pattern matched, it has had the last word, whether it flagged the sentence or excused it. */
    function likenessIn(sentence: Sentence, index: number) {
      if (only || [...sentence.matches.keys()].some((pattern) => wording.has(pattern))) return [];
      const span = likeness(sentence, (words) => isPlainlyAsserted(words, index, sentences, compiled.cues));
      if (!span) return [];
      const candidate = rules.find(({ rule }) => rule === span.rule);
      const citations = candidate && !excuses(sentence, candidate) && citationsOf(candidate);
      return citations
        ? [{ rule: asSuspected(candidate.rule), ...inOriginal(sentence, span), weight: 0, citations }]
        : [];
    }

    const hits = rules.flatMap((rule) => {
      const citations = anywhere(rule.patterns) ? citationsOf(rule) : null;
      return citations ? Array.from(hitsOf(rule), (hit) => ({ ...hit, citations })) : [];
    });
    const omissions = rules.flatMap((rule) => {
      const lacking = !excerpt && sentences.length > 0 && rule.notice.length > 0 && !anywhere(rule.notice);
      const citations = lacking ? citationsOf(rule) : null;
      return citations ? [findingFor(rule.rule, citations, text, null)] : [];
    });
    // Merged apart, so that a house rule never takes the place of an article, nor the other way round.
    const merged = [
      ...mergeHits([...hits.filter(({ rule }) => !isHouseRule(rule)), ...sentences.flatMap(likenessIn)]),
      ...mergeHits(hits.filter(({ rule }) => isHouseRule(rule))),
    ].sort((a, b) => a.start - b.start);
    return {
      findings: [...merged.map((hit) => findingFor(hit.rule, hit.citations, text, hit)), ...omissions],
      assumed: { product: given ?? products[0] ?? null, channel },
    };
  }

  return { screen };
}
