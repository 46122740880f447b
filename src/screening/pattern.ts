import { foldWord } from './characters.js';

/** A set of words, any of which may stand at one place in a pattern. */
export interface Words {
  kind: 'words';
  id: number;
  words: string[];
}

export type Pattern =
  | Words
  | { kind: 'sequence' | 'choice'; parts: Pattern[]; size: number }
  | { kind: 'optional'; part: Pattern }
  | { kind: 'on-topic'; part: Pattern; topic: Pattern; size: number }
  | { kind: 'gap'; length: number; crossesClauses: boolean }
  | { kind: 'not-before' | 'not-after'; words: Words };

/** Words that the scanner supplies itself. No word of the copy can hold a `$`. */
export const NUMBER = '$n';
export const EDGE = '$edge';

const LONGEST_GAP = 40;
const LONGEST_WORD = 40;
/** Steps in a pattern once its classes are written out. With no repetition, this bounds the work per character. */
const LARGEST_PATTERN = 600;

export class PatternError extends Error {
  override readonly name = 'PatternError';
}

function sizeOf(pattern: Pattern): number {
  if (pattern.kind === 'optional') return sizeOf(pattern.part);
  return 'size' in pattern ? pattern.size : 1;
}

function sized(parts: Pattern[]): number {
  const size = parts.reduce((sum, part) => sum + sizeOf(part), 0);
  if (size > LARGEST_PATTERN) throw new PatternError(`More than ${LARGEST_PATTERN} steps: split it up`);
  return size;
}

function group(kind: 'sequence' | 'choice', parts: Pattern[]): Pattern {
  const [only] = parts;
  if (!only) throw new PatternError('A word is missing');
  if (parts.length === 1) return only;
  return { kind, parts, size: sized(parts) };
}

/** Whether every match holds at least one word of the copy. */
function hasWord(pattern: Pattern): boolean {
  if (pattern.kind === 'sequence') return pattern.parts.some(hasWord);
  if (pattern.kind === 'choice') return pattern.parts.every(hasWord);
  if (pattern.kind === 'on-topic') return hasWord(pattern.part);
  return pattern.kind === 'words' && !pattern.words.includes(EDGE);
}

function hasTopic(pattern: Pattern): boolean {
  if (pattern.kind === 'optional') return hasTopic(pattern.part);
  return 'parts' in pattern ? pattern.parts.some(hasTopic) : pattern.kind === 'on-topic';
}

function endsInGap(pattern: Pattern | undefined, side: 0 | -1): boolean {
  if (pattern?.kind === 'sequence') return endsInGap(pattern.parts.at(side), side);
  if (pattern?.kind === 'choice') return pattern.parts.some((part) => endsInGap(part, side));
  return pattern && 'part' in pattern ? endsInGap(pattern.part, side) : pattern?.kind === 'gap';
}

/** Reads the pattern language of docs/rules.md. Patterns that share a set of words share one `Words`. */
export class PatternReader {
  private readonly sets = new Map<string, Words>();
  private readonly classes = new Map<string, Pattern | 'reading'>();

  constructor(private readonly definitions: Record<string, string[]>) {}

  get wordSets(): Words[] {
    return [...this.sets.values()];
  }

  read(source: string): Pattern {
    const pattern = this.fragment(source);
    if (endsInGap(pattern, 0) || endsInGap(pattern, -1))
      throw new PatternError('A gap must stand between two words');
    if (!hasWord(pattern)) throw new PatternError('It needs a word that is not optional');
    return pattern;
  }

  /** Like `read`, for an entry of a word class, which need not stand alone. */
  fragment(source: string): Pattern {
    if (source.length > 4000) throw new PatternError('Longer than 4000 characters: split it up');
    const tokens = (source.match(/<!|~~?\d*|[()|?!&]|[^\s()|?!&~<]+|</g) ?? []).reverse();
    const pattern = this.withTopic(tokens);
    if (tokens.length > 0) throw new PatternError(`Unexpected "${tokens.pop() ?? ''}"`);
    return pattern;
  }

  wordClass(name: string): Pattern {
    const known = this.classes.get(name);
    if (known === 'reading') throw new PatternError(`The word class $${name} contains itself`);
    if (known) return known;
    const entries = Object.hasOwn(this.definitions, name) ? this.definitions[name] : undefined;
    if (!entries) throw new PatternError(`Unknown word class $${name}`);
    this.classes.set(name, 'reading');
    try {
      const pattern = this.anyOf(entries.map((entry) => this.fragment(entry)));
      this.classes.set(name, pattern);
      return pattern;
    } catch (error) {
      this.classes.delete(name);
      throw error;
    }
  }

  private withTopic(tokens: string[]): Pattern {
    const part = this.sequence(tokens);
    if (tokens.at(-1) !== '&') return part;
    tokens.pop();
    const topic = this.sequence(tokens);
    if (!hasWord(topic)) throw new PatternError('What follows & needs a word that is not optional');
    if (hasTopic(topic)) throw new PatternError('What follows & may not hold another &');
    return { kind: 'on-topic', part, topic, size: sized([part, topic]) };
  }

  private sequence(tokens: string[]): Pattern {
    const parts: Pattern[] = [];
    while (tokens.length > 0 && tokens.at(-1) !== ')' && tokens.at(-1) !== '&') parts.push(this.step(tokens));
    return group('sequence', parts);
  }

  private step(tokens: string[]): Pattern {
    const token = tokens.at(-1) ?? '';
    if (token.startsWith('~')) {
      tokens.pop();
      const length = Number(token.replaceAll('~', ''));
      if (length < 1 || length > LONGEST_GAP)
        throw new PatternError(`A gap needs a length from 1 to ${LONGEST_GAP}, as in ~4`);
      return { kind: 'gap', length, crossesClauses: token.startsWith('~~') };
    }
    if (token === '!' || token === '<!') {
      tokens.pop();
      const words = this.alternatives(tokens);
      if (words.kind !== 'words') throw new PatternError(`Only plain words may follow ${token}`);
      return { kind: token === '!' ? 'not-before' : 'not-after', words };
    }
    const part = this.alternatives(tokens);
    if (tokens.at(-1) !== '?') return part;
    tokens.pop();
    return { kind: 'optional', part };
  }

  private alternatives(tokens: string[]): Pattern {
    const options = [this.atom(tokens)];
    while (tokens.at(-1) === '|') {
      tokens.pop();
      options.push(this.atom(tokens));
    }
    return this.anyOf(options);
  }

  private atom(tokens: string[]): Pattern | string {
    const token = tokens.pop();
    if (token === undefined) throw new PatternError('A word is missing');
    if (token === NUMBER || token === EDGE) return token;
    if (token.startsWith('$')) return this.wordClass(token.slice(1));
    if (token === '(') {
      const inner = this.withTopic(tokens);
      if (tokens.pop() !== ')') throw new PatternError('A ")" is missing');
      return inner;
    }
    if (/[$*\\[\]{}^]/.test(token))
      throw new PatternError(`"${token}" is not a word: put a space before $, and use no regular expression`);
    const word = token === '?' ? '' : foldWord(token);
    if (!word) throw new PatternError(`Unexpected "${token}"`);
    if (word.length > LONGEST_WORD)
      throw new PatternError(`A word is longer than ${LONGEST_WORD} characters`);
    return word;
  }

  /** Plain words are pooled into one set, so a choice among hundreds costs one step. */
  private anyOf(options: (Pattern | string)[]): Pattern {
    const [first] = options;
    if (options.length === 1 && typeof first === 'object') return first;
    const words: string[] = [];
    const others: Pattern[] = [];
    for (const option of options.flatMap((each) =>
      typeof each === 'object' && each.kind === 'choice' ? each.parts : each,
    )) {
      if (typeof option === 'string') words.push(option);
      else if (option.kind === 'words') words.push(...option.words);
      else others.push(option);
    }
    return group('choice', words.length > 0 ? [this.setOf([...new Set(words)]), ...others] : others);
  }

  /** Takes the words as they are, with no syntax in them. */
  setOf(words: string[]): Words {
    const key = words.join('|');
    const set = this.sets.get(key) ?? { kind: 'words', id: this.sets.size, words };
    this.sets.set(key, set);
    return set;
  }
}
