import type { RegisteredProduct } from './product.js';
import type { Depth } from './review.js';
import type { ToolName } from './tools.js';

/** Reviews and answers are both runs: one stored row, and one workflow for each attempt at it. */
export type RunKind = 'review' | 'answer';

/** All that a workflow is told about its run. An attempt that has been superseded can write nothing. */
export interface RunRef {
  id: string;
  attempt: number;
}

/** Bounds on the loop, applied to each section of the copy. */
export interface Limits {
  rounds: number;
  modelCalls: number;
  tokens: number;
}

/** What submission fixes, so that a change of settings or rules cannot alter a run halfway. */
export interface Terms {
  depth: Depth;
  asOf: string;
  /** A replay from the start moves to today's date unless the submitter named one. */
  asOfGiven: boolean;
  registeredProduct?: RegisteredProduct;
  /** The version of the rule library's snapshot. */
  library: string;
  prompts: string | null;
  model: string | null;
  tools: ToolName[];
  limits: Limits;
  outageSeconds: number;
}

/** The stretch of a run's text that a step works on. */
export interface Place {
  run: RunRef;
  section: number;
  start: number;
  end: number;
}

export const modelQueueOf = (taskQueue: string) => `${taskQueue}-model`;

/** How long a task that a dead worker was holding stays held. */
export const WORKFLOW_TASK_TIMEOUT = '7s';

export const TERMINATED = {
  code: 'terminated',
  message: 'The workflow was ended in Temporal before it had saved a result. It can be replayed.',
};
