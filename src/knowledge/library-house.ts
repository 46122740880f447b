import { isDeepStrictEqual } from 'node:util';
import type { Severity } from '../domain/category.js';
import { InputError } from '../domain/errors.js';
import type { HouseRule, HouseRuleDraft, HouseRules, HouseRulesDraft } from '../domain/house-rules.js';
import { isHouseRule, type Library, type Rule } from '../domain/rule.js';
import { PatternError, PatternReader } from '../screening/pattern.js';
import { digest } from './digest.js';

type Content = Pick<HouseRules, 'rules' | 'severities'>;

const WORDINGS = ['patterns', 'unless', 'notice', 'when'] as const;
/** In characters. Every process compiles them all, and each review's snapshot holds them. */
const LARGEST = 300_000;
const FAULTS_SHOWN = 20;

/** A rule with no id is named after what it looks for, so that it keeps its name from one upload to the next. */
function idOf({ id, title, words = [], patterns, notice, products, channels }: HouseRuleDraft): string {
  const given = id
    ?.normalize('NFKC')
    .toLowerCase()
    .replace(/^house-/, '')
    .replace(/[\s._]+/g, '-');
  if (given && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(given)) return `house-${given}`;
  const sought = words.length > 0 ? words : (patterns ?? notice ?? title);
  return `house-${digest(given ?? JSON.stringify([sought, products, channels]), 8)}`;
}

function withDefaults(draft: HouseRuleDraft): HouseRule {
  const { notice } = draft;
  return {
    ...draft,
    id: idOf(draft),
    title: draft.title ?? (notice ? '缺少本机构要求的提示' : '使用本机构禁用的表述'),
    category: draft.category ?? (notice ? 'missing-notice' : 'house-rule'),
    severity: draft.severity ?? 'medium',
    words: draft.words ?? [],
    anyContext: draft.anyContext ?? false,
    explanation:
      draft.explanation ?? (notice ? '本机构要求此类材料带有该提示。' : '本机构规定不得使用该表述。'),
    suggestion: draft.suggestion ?? (notice ? `加上“${notice[0] ?? ''}”。` : '删去或改写该表述。'),
    basis: draft.basis ?? null,
  };
}

/** A sentence typed as it is should match however the copy punctuates it. Anything else is a pattern. */
function loosened(source: string): string {
  if (/[$~|()&?!<]/.test(source)) return source;
  const clauses = source.split(/[，、：；。！]/).filter((clause) => clause.trim());
  return clauses.join(' ~~1 ');
}

export function ruleFrom(draft: HouseRuleDraft): Rule {
  const { basis, words, ...rule } = withDefaults(draft);
  for (const field of WORDINGS) if (rule[field]) rule[field] = rule[field].map(loosened);
  return {
    examples: { violating: [], lawful: [] },
    ...rule,
    ...(words.length > 0 && { words }),
    citations: [],
    house: { sets: 'rule', basis },
  };
}

export function withSeverity(rule: Rule, severity: Severity): Rule {
  if (severity === rule.severity) return rule;
  return { ...rule, severity, house: isHouseRule(rule) ? rule.house : { sets: 'severity', basis: null } };
}

/** An uploaded rule takes the place of one with its id in the firm's folder. */
export function withHouseRules(library: Library, { rules, severities }: Content): Library {
  const changed = new Map(Object.entries(severities));
  if (rules.length === 0 && changed.size === 0) return library;
  const all = new Map([...library.rules, ...rules.map(ruleFrom)].map((rule) => [rule.id, rule]));
  return {
    ...library,
    version: digest(JSON.stringify([library.version, rules, severities]), 16),
    rules: [...all.values()].map((rule) => withSeverity(rule, changed.get(rule.id) ?? rule.severity)),
  };
}

/** Names a field of a draft for a message, such as `rules.2.patterns`, or its row and column in a sheet. */
export type Namer = (path: ['rules', number, keyof HouseRuleDraft] | ['severities', string]) => string;

export function refuse(faults: string[]): never {
  const more = faults.length > FAULTS_SHOWN ? [`and ${faults.length - FAULTS_SHOWN} more`] : [];
  throw new InputError('invalid', [...faults.slice(0, FAULTS_SHOWN), ...more].join('; '));
}

/**
 * The draft with its defaults filled in, or an `InputError` with all that is wrong in it. `ours` is the
 * packaged library: a stored rule must compile in every process, whatever folder that one has.
 */
export function acceptHouseRules(
  draft: HouseRulesDraft,
  ours: Library,
  nameOf: Namer = (path) => path.join('.'),
): Content {
  const size = draft.rules
    .flatMap((rule) => [rule.words, ...WORDINGS.map((field) => rule[field])])
    .join().length;
  if (size > LARGEST)
    throw new InputError(
      'too_large',
      `Words and patterns may total ${LARGEST.toLocaleString('en')} characters.`,
    );

  const reader = new PatternReader(ours.words);
  const faults: string[] = [];
  const accepted = new Map<string, { rule: HouseRule; index: number }>();
  draft.rules.map(withDefaults).forEach((rule, index) => {
    for (const field of WORDINGS)
      for (const source of rule[field] ?? [])
        try {
          if (/[。！；]./.test(source))
            throw new PatternError('Give one sentence: wording ends at a full stop');
          reader.read(loosened(source));
        } catch (error) {
          if (!(error instanceof PatternError)) throw error;
          faults.push(`${nameOf(['rules', index, field])}: ${error.message}`);
        }
    const earlier = accepted.get(rule.id);
    if (!earlier) accepted.set(rule.id, { rule, index });
    else if (!isDeepStrictEqual(earlier.rule, rule)) {
      const field = draft.rules[index]?.id ? 'id' : 'words';
      const other = nameOf(['rules', earlier.index, field]);
      faults.push(`${nameOf(['rules', index, field])}: The same as ${other}, but the two rules differ`);
    }
  });
  const known = new Set(ours.rules.map(({ id }) => id));
  for (const id of Object.keys(draft.severities))
    if (!known.has(id)) faults.push(`${nameOf(['severities', id])}: We have no rule ${id}`);
  if (faults.length > 0) refuse(faults);
  return { rules: [...accepted.values()].map(({ rule }) => rule), severities: draft.severities };
}
