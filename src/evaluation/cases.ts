import { decodeText } from '../documents/decode.js';
import { readJsonl } from '../documents/lists/jsonl.js';
import { InputError } from '../domain/errors.js';
import { faultIn } from '../domain/review.js';
import { CopyCase } from './copy.js';
import { QuestionCase } from './questions.js';

export interface CaseFile {
  path: string;
  bytes: Uint8Array;
}

export interface Cases {
  copy: CopyCase[];
  questions: QuestionCase[];
}

const FAULTS_SHOWN = 20;

/** The list reader gives every value as text. All but these fields are turned back. */
const WORDS = ['id', 'text', 'kind', 'question'];

function valueOf(field: string, cell: string): unknown {
  try {
    return WORDS.includes(field) ? cell : JSON.parse(cell);
  } catch {
    return cell;
  }
}

function recordsIn({ path, bytes }: CaseFile) {
  try {
    const { columns, rows } = readJsonl(decodeText(bytes));
    return rows.map(({ number, cells, error }) => {
      const given = columns.flatMap((field, at) => (cells[at] ? [[field, valueOf(field, cells[at])]] : []));
      return { line: number, fields: error ? null : (Object.fromEntries(given) as Record<string, unknown>) };
    });
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problem, `${path}: ${error.message}`) : error;
  }
}

/** The case, or what is wrong with it, field by field. */
function caseOf(fields: Record<string, unknown> | null): CopyCase | QuestionCase | string[] {
  if (!fields) return ['not a JSON object. Write one case a line.'];
  const schema = 'question' in fields || 'answerable' in fields ? QuestionCase : CopyCase;
  const { data, error } = schema.safeParse(fields, {
    error: ({ input }) => (input === undefined ? 'is missing or empty.' : undefined),
  });
  if (!data) return error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  const fault = 'text' in data && faultIn(data);
  return fault ? [fault.message] : data;
}

/** Kinds that differ only in case, width, spacing or a full stop are one group, under its first spelling. */
function unifyKinds(cases: CopyCase[]): CopyCase[] {
  const spellings = new Map<string, string>();
  return cases.map((each) => {
    const key = each.kind
      .normalize('NFKC')
      .toLowerCase()
      .trim()
      .replace(/[.。]$/, '');
    const kind = spellings.get(key) ?? each.kind.trim();
    spellings.set(key, kind);
    return { ...each, kind };
  });
}

/** Reads every file before anything is run, so that no score rests on part of the cases. */
export function readCases(files: CaseFile[]): Cases {
  const cases: Cases = { copy: [], questions: [] };
  const faults: string[] = [];
  const taken = new Set<string>();
  for (const file of files) {
    const lines = new Map<string, number>();
    for (const { line, fields } of recordsIn(file)) {
      const complain = (fault: string) => faults.push(`${file.path}:${line}: ${fault}`);
      const read = caseOf(fields);
      if (Array.isArray(read)) {
        read.forEach(complain);
        continue;
      }
      const earlier = lines.get(read.id);
      if (earlier) complain(`id: line ${earlier} has the same one.`);
      else lines.set(read.id, line);
      // Two files may each number their cases from 1.
      if (taken.has(read.id)) read.id = `${file.path}:${read.id}`;
      taken.add(read.id);
      if ('question' in read) cases.questions.push(read);
      else cases.copy.push(read);
    }
  }
  if (faults.length === 0) return { ...cases, copy: unifyKinds(cases.copy) };
  const more = faults.length > FAULTS_SHOWN ? [`… and ${faults.length - FAULTS_SHOWN} more.`] : [];
  throw new InputError('invalid', [...faults.slice(0, FAULTS_SHOWN), ...more].join('\n'));
}
