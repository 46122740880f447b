import type { Retrieved } from './grounding.js';
import type { Limits, Place } from './run.js';
import type { ToolName } from './tools.js';

/** How often a bad tool call is sent back to the model before the run fails. */
export const MAX_CORRECTIONS = 3;

export type BadCall =
  'prose' | 'cut_off' | 'unknown_tool' | 'broken_json' | 'invalid_arguments' | 'mixed_calls';

export interface Call {
  tool: ToolName;
  /** Equal for two calls of one tool with the same arguments. */
  fingerprint: string;
}

/** A model's reply as a history may hold it. Its words stay in the journal, under `entry`. */
export type Turn<Submission> = { entry: string; tokens: number } & (
  | { kind: 'submitted'; submission: Submission }
  | { kind: 'tools'; calls: Call[] }
  | { kind: 'bad'; fault: BadCall }
  | { kind: 'filtered' }
);

export interface ToolResult {
  entry: string;
  tokens: number;
  retrieved: Retrieved | null;
  empty: boolean;
}

export type Note = 'empty' | 'repeated' | 'not_run' | 'last_chance';

/** One line of the conversation after its opening: a fixed note, or a journal entry of the kind named. */
export type Line = { reply: string } | { result: string } | { reflection: string } | { note: Note };

/** What every step that asks the model is given. */
export interface Asking extends Place {
  /** Journal entries of this step's bad replies so far, each shown to the model with what was wrong. */
  corrections: string[];
}

export interface Planning extends Asking {
  transcript: Line[];
  round: number;
  /** Only the submission is on offer. */
  lastChance: boolean;
}

export type Spent = Limits;

/** One call is held back from the bound, for the model's last chance to submit. */
export const mayCallModel = (spent: Spent, limits: Limits) =>
  spent.modelCalls < limits.modelCalls - 1 && spent.tokens < limits.tokens;

export const mayPlan = (spent: Spent, limits: Limits) =>
  spent.rounds < limits.rounds && mayCallModel(spent, limits);

/** Reflection in code: what the model should be told about a round of tool calls. */
export function noteOn(round: { empty: boolean; repeated: boolean }[]): Note | null {
  if (round.some(({ repeated }) => repeated)) return 'repeated';
  return round.every(({ empty }) => empty) ? 'empty' : null;
}

/** One call in the reply at `entry`. */
export interface Calling extends Place {
  entry: string;
  index: number;
}
