import { diffArrays } from 'diff';
import type { Diff } from '../domain/changes.js';

// Comparing takes time by the square of the edits. Past these many, a stretch counts as written anew.
const MAX_CLAUSE_EDITS = 1500;
const MAX_CHARACTER_EDITS = 120;

const clausesOf = (text: string) => text.split(/(?<=[，。！？；!?;\n])/).filter(Boolean);

function compare(earlier: string[], later: string[], maxEditLength: number): Diff {
  const parts = diffArrays(earlier, later, { maxEditLength }) ?? [
    { removed: true, added: false, value: earlier },
    { removed: false, added: true, value: later },
  ];
  return parts.map(({ added, removed, value }) => ({
    change: added ? 'added' : removed ? 'removed' : 'same',
    text: value.join(''),
  }));
}

/** Clauses that share only stray characters read better as one struck out and one written in. */
function refine(earlier: string, later: string): Diff {
  const parts = compare(Array.from(earlier), Array.from(later), MAX_CHARACTER_EDITS);
  const kept = parts.reduce((sum, { change, text }) => sum + (change === 'same' ? text.length : 0), 0);
  if (kept * 2 >= Math.min(earlier.length, later.length)) return parts;
  return [
    { change: 'removed', text: earlier },
    { change: 'added', text: later },
  ];
}

/** Compares clause by clause, and then character by character within the clauses that changed. */
export function textDiff(earlier: string, later: string): Diff {
  const diff: Diff = [];
  for (const part of compare(clausesOf(earlier), clausesOf(later), MAX_CLAUSE_EDITS)) {
    const replaced = part.change === 'added' && diff.at(-1)?.change === 'removed' ? diff.pop() : undefined;
    for (const { change, text } of replaced ? refine(replaced.text, part.text) : [part]) {
      const last = diff.at(-1);
      if (last?.change === change) last.text += text;
      else if (text) diff.push({ change, text });
    }
  }
  return diff;
}
