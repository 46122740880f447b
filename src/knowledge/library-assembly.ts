import { statSync } from 'node:fs';
import { z } from 'zod';
import { Category, Severity } from '../domain/category.js';
import { HouseRuleDraft } from '../domain/house-rules.js';
import { Regulation } from '../domain/regulation.js';
import { Disguises, type Library, Provision, Rule } from '../domain/rule.js';
import { digest } from './digest.js';
import { type Place, type Problem, problemAt, readYaml, within, yamlFiles } from './library-files.js';
import { ruleFrom, withSeverity } from './library-house.js';

/** Such as `advertising-law-2021 25(1)`. */
const Reference = z
  .string()
  .regex(/^\S+ [1-9]\d*(\([1-9]\d*\))?$/, 'Write it as "regulation-id 25" or "regulation-id 25(1)"');

const ProvisionsFile = z.record(Reference, Provision.omit({ regulation: true, article: true, item: true }));

const WordsFile = z.record(z.string().regex(/^[a-z][a-z0-9-]+$/), z.array(z.string()).min(1));

/** Blocks of text under headings, a sentence to a line. */
const SentencesFile = z.record(
  z.string(),
  z.string().transform((block) => block.split('\n').filter((line) => line.trim())),
);

const citations = z.array(Reference).min(1).optional();
const Examples = z.array(z.string()).min(1);

const RulesFile = z.strictObject({
  category: Category,
  citations,
  rules: z.array(
    Rule.omit({ category: true, house: true }).extend({
      citations,
      examples: z.strictObject({ violating: Examples, lawful: Examples }),
    }),
  ),
});

const HouseRulesFile = z.strictObject({
  category: Category.optional(),
  citations,
  rules: z.array(
    HouseRuleDraft.safeExtend({
      citations,
      alongside: Rule.shape.alongside,
      unlessAnywhere: Rule.shape.unlessAnywhere,
      examples: z.strictObject({ violating: Examples.default([]), lawful: Examples.default([]) }).optional(),
    }),
  ),
});

/** A library with the place where each part was written, and whatever was wrong on the way. */
export interface Assembly {
  library: Library;
  rulePlaces: Map<Rule, Place>;
  entries: { source: string; place: Place }[];
  problems: Problem[];
}

/** The first folder holds our rules, and the others a firm's. A word class that is named again gains entries; an id may not repeat. */
export function assemble(folders: string[]): Assembly {
  const problems: Problem[] = [];
  const report = (place: Place, message: string) => problems.push(problemAt(place, message));
  function* read<T>(name: string, schema: z.ZodType<T>, from = present): Generator<[T, Place]> {
    for (const file of from.flatMap((folder) => yamlFiles(folder, name))) {
      const content = readYaml(file, schema, problems);
      if (content !== undefined) yield [content, { file, path: [] }];
    }
  }
  const present = folders.filter((folder) => {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return true;
    problems.push({ file: folder, line: 1, field: '', message: 'No such folder' });
    return false;
  });

  const regulations = new Map<string, Regulation>();
  for (const [list, place] of read('regulations', z.array(Regulation)))
    list.forEach((regulation, index) => {
      if (regulations.has(regulation.id)) report(within(place, index, 'id'), `Duplicate id ${regulation.id}`);
      else regulations.set(regulation.id, regulation);
    });

  const provisions = new Map<string, Provision>();
  for (const [record, place] of read('provisions', ProvisionsFile))
    for (const [reference, details] of Object.entries(record)) {
      const [regulation = '', article, item] = reference.split(/[ ()]/);
      if (!regulations.has(regulation)) report(within(place, reference), `Unknown regulation ${regulation}`);
      if (provisions.has(reference)) report(within(place, reference), `Duplicate provision ${reference}`);
      provisions.set(reference, {
        regulation,
        article: Number(article),
        ...(item && { item: Number(item) }),
        ...details,
      });
    }

  const words = new Map<string, string[]>();
  const entries: Assembly['entries'] = [];
  for (const [record, place] of read('words', WordsFile))
    for (const [name, sources] of Object.entries(record)) {
      words.set(name, [...(words.get(name) ?? []), ...sources]);
      entries.push(...sources.map((source, index) => ({ source, place: within(place, name, index) })));
    }

  const disguises = Disguises.parse({});
  for (const [more] of read('disguises', Disguises)) {
    disguises.words.push(...more.words.flatMap((line) => line.split(/\s+/)));
    disguises.phrases.push(...more.phrases.flatMap((line) => line.split(/\s+/)));
    disguises.homophones.push(...more.homophones.flatMap((line) => line.split(/\s+/)));
    Object.assign(disguises.respellings, more.respellings);
    Object.assign(disguises.pictures, more.pictures);
    for (const table of ['characters', 'sounds'] as const)
      for (const [character, spellings] of Object.entries(more[table]))
        disguises[table][character] = (disguises[table][character] ?? '') + spellings;
  }

  const resolve = (references: string[], place: Place) =>
    references.flatMap((reference, index) => {
      const provision = provisions.get(reference);
      const [regulation = ''] = reference.split(' ');
      if (provision) return [provision];
      const fault = regulations.has(regulation)
        ? `${reference} is not in provisions.yaml`
        : `Unknown regulation ${regulation}`;
      report(within(place, 'citations', index), fault);
      return [];
    });

  const rulePlaces = new Map<Rule, Place>();
  const ids = new Set<string>();
  function add(rule: Rule, place: Place): void {
    if (ids.has(rule.id)) report(within(place, 'id'), `Duplicate id ${rule.id}`);
    if (rule.notice && (rule.patterns ?? rule.unless))
      report(within(place, 'notice'), 'A notice rule takes neither patterns nor unless');
    ids.add(rule.id);
    rulePlaces.set(rule, place);
  }
  for (const [file, filePlace] of read('rules', RulesFile, folders.slice(0, 1))) {
    const shared = resolve(file.citations ?? [], filePlace);
    file.rules.forEach((written, index) => {
      const place = within(filePlace, 'rules', index);
      if (!(written.citations ?? file.citations))
        report(within(place, 'citations'), 'A rule needs a citation');
      const own = written.citations && resolve(written.citations, place);
      add({ ...written, category: file.category, citations: own ?? shared }, place);
    });
  }
  for (const [file, filePlace] of read('rules', HouseRulesFile, folders.slice(1))) {
    const shared = resolve(file.citations ?? [], filePlace);
    file.rules.forEach((written, index) => {
      const place = within(filePlace, 'rules', index);
      const own = written.citations && resolve(written.citations, place);
      const rule = ruleFrom({ category: file.category, ...written });
      add({ ...rule, examples: written.examples ?? rule.examples, citations: own ?? shared }, place);
    });
  }

  for (const [severities, place] of read('severities', z.record(z.string(), Severity)))
    for (const [id, severity] of Object.entries(severities)) {
      const rule = [...rulePlaces.keys()].find((candidate) => candidate.id === id);
      if (rule) Object.assign(rule, withSeverity(rule, severity));
      else report(within(place, id), `Unknown rule ${id}`);
    }

  const phrasings = new Map<string, string[]>();
  for (const [record, place] of read('phrasings', SentencesFile))
    for (const [id, lines] of Object.entries(record)) {
      if (!ids.has(id)) report(within(place, id), `Unknown rule ${id}`);
      phrasings.set(id, [...(phrasings.get(id) ?? []), ...lines]);
    }
  const ordinary = [...read('ordinary', SentencesFile)].flatMap(([record]) => Object.values(record).flat());

  const content = {
    regulations: [...regulations.values()],
    rules: [...rulePlaces.keys()],
    words: Object.fromEntries(words),
    disguises,
    phrasings: Object.fromEntries(phrasings),
    ordinary,
  };
  return {
    library: { version: digest(JSON.stringify(content), 16), ...content },
    rulePlaces,
    entries,
    problems,
  };
}
