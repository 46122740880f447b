import { z } from 'zod';
import { Category } from '../domain/category.js';
import type { Finding, Span } from '../domain/finding.js';
import { Channel, Product } from '../domain/scope.js';

const Label = z.object({ quote: z.string().min(1), category: Category, also: z.array(Category).default([]) });
type Label = z.infer<typeof Label>;

/** One line of a file of labelled copy. */
export const CopyCase = z
  .object({
    id: z.union([z.string(), z.number().transform(String)]),
    text: z.string().min(1),
    violating: z.boolean().describe('The wording breaches a rule. A missing notice alone does not count.'),
    whole: z.boolean().default(false).describe('A complete piece, whose notices are checked too.'),
    findings: z.array(Label).optional().describe('Left out where only the verdict is known.'),
    missing: z.array(z.string()).default([]).describe('The notices that a whole text lacks.'),
    product: Product.nullish().describe('Detected if not given, as is the channel.'),
    channel: Channel.nullish(),
    kind: z.string().default('unsorted'),
  })
  .superRefine(({ text, findings = [] }, context) => {
    findings.forEach(({ quote }, index) => {
      if (!text.includes(quote))
        context.addIssue({ code: 'custom', path: ['findings', index, 'quote'], message: 'Not in the text' });
    });
  });
export type CopyCase = z.infer<typeof CopyCase>;

type Reported = Pick<Finding, 'ruleId' | 'category' | 'severity' | 'quote' | 'start' | 'end'>;

/** A case with the findings that it got. Review it with `excerpt` set to `!whole`. */
export interface CopyResult {
  case: CopyCase;
  findings: Reported[];
}

export interface Share {
  count: number;
  of: number;
  /** Null when there was nothing to count. */
  rate: number | null;
}

export interface CopyMeasures {
  recall: Share;
  falseAlarms: Share;
  phraseRecall: Share;
  phrasePrecision: Share;
  category: Share;
  notices: Share;
}

export interface CopyMiss {
  id: string;
  kind: string;
  fault: 'missed' | 'false-alarm' | 'missed-phrase' | 'stray-phrase' | 'wrong-category' | 'notice';
  detail: string;
}

export interface CopyScore extends CopyMeasures {
  cases: number;
  byKind: Record<string, CopyMeasures>;
  byCategory: Record<string, Pick<CopyMeasures, 'phraseRecall' | 'phrasePrecision' | 'category'>>;
  misses: CopyMiss[];
}

/** A span longer than the labelled phrase by more than this has not found it. */
const SLACK = 20;

const overlap = (a: Span, b: Span) => a.start < b.end && b.start < a.end;

/** A label gives no offset, so it stands for every place where its words occur. */
function placesOf({ quote }: Label, text: string): Span[] {
  const places: Span[] = [];
  for (let start = text.indexOf(quote); start >= 0; start = text.indexOf(quote, start + 1))
    places.push({ start, end: start + quote.length });
  return places;
}

function judge({ case: labelled, findings }: CopyResult) {
  const serious = findings.filter(({ severity }) => severity !== 'low');
  const flags = serious.flatMap(({ start, end, ...rest }) =>
    start === null || end === null ? [] : [{ ...rest, start, end }],
  );
  const labels = (labelled.findings ?? []).map((label) => {
    const places = placesOf(label, labelled.text);
    const touching = flags.filter((flag) => places.some((place) => overlap(place, flag)));
    const finders = touching.filter(({ start, end }) => end - start <= label.quote.length + SLACK);
    const accepted = [label.category, ...label.also];
    const right = finders.some(({ category }) => accepted.includes(category));
    return { ...label, touching, finders, found: finders.length > 0, right };
  });
  // A violating text that has a verdict and no phrases says nothing about where its spans should be.
  const spans = (labelled.violating && !labelled.findings ? [] : flags).map((flag) => ({
    ...flag,
    onLabel: labels.some(({ touching }) => touching.includes(flag)),
  }));
  const omissions = serious.filter(({ category }) => category === 'missing-notice');
  const noticesRight = omissions.length > 0 === labelled.missing.length > 0;
  return { ...labelled, flagged: flags.length > 0, labels, spans, omissions, noticesRight };
}
type Judged = ReturnType<typeof judge>;

function share<T>(items: T[], counts: (item: T) => boolean): Share {
  const count = items.filter(counts).length;
  return { count, of: items.length, rate: items.length > 0 ? count / items.length : null };
}

function phraseMeasures(cases: Judged[], only?: Category) {
  const wanted = ({ category }: { category: Category }) => !only || category === only;
  const labels = cases.flatMap((each) => each.labels).filter(wanted);
  const spans = cases.flatMap((each) => each.spans).filter(wanted);
  const found = labels.filter((label) => label.found);
  return {
    phraseRecall: share(labels, (label) => label.found),
    phrasePrecision: share(spans, (span) => span.onLabel),
    category: share(found, (label) => label.right),
  };
}

function measures(cases: Judged[]): CopyMeasures {
  const violating = cases.filter((each) => each.violating);
  const lawful = cases.filter((each) => !each.violating);
  const whole = cases.filter((each) => each.whole);
  return {
    recall: share(violating, (each) => each.flagged),
    falseAlarms: share(lawful, (each) => each.flagged),
    ...phraseMeasures(cases),
    notices: share(whole, (each) => each.noticesRight),
  };
}

function missesOf(judged: Judged): CopyMiss[] {
  const { id, kind, text, violating, flagged, labels, spans } = judged;
  const misses: CopyMiss[] = [];
  const add = (fault: CopyMiss['fault'], detail: string) => misses.push({ id, kind, fault, detail });
  if (violating && !flagged && labels.length === 0) add('missed', text.slice(0, 80));
  for (const { quote, category, finders, found, right } of labels) {
    if (!found) add(flagged ? 'missed-phrase' : 'missed', `${quote} (${category})`);
    else if (!right) add('wrong-category', `${quote} (${category}, got ${finders[0]?.category ?? ''})`);
  }
  for (const { quote, ruleId, onLabel } of spans)
    if (!onLabel) add(violating ? 'stray-phrase' : 'false-alarm', `${quote ?? ''} (${ruleId})`);
  if (judged.whole && !judged.noticesRight) {
    const demanded = judged.omissions.map(({ ruleId }) => ruleId).join(', ');
    add('notice', demanded ? `wrongly demanded: ${demanded}` : `not demanded: ${judged.missing.join('; ')}`);
  }
  return misses;
}

/** Scores findings against labels, whatever depth produced them. docs/rules.md defines each measure. */
export function scoreCopy(results: CopyResult[]): CopyScore {
  const cases = results.map(judge);
  const kinds = [...new Set(cases.map(({ kind }) => kind))].sort();
  const categories = Category.options
    .map((category) => [category, phraseMeasures(cases, category)] as const)
    .filter(([, { phraseRecall, phrasePrecision }]) => phraseRecall.of + phrasePrecision.of > 0);
  return {
    cases: cases.length,
    ...measures(cases),
    byKind: Object.fromEntries(kinds.map((kind) => [kind, measures(cases.filter((c) => c.kind === kind))])),
    byCategory: Object.fromEntries(categories),
    misses: cases.flatMap(missesOf),
  };
}
