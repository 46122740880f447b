import type { Happening } from '../domain/event.js';
import type { Passage } from '../domain/passage.js';
import type { Cause, Depth, Status } from '../domain/review.js';
import type { Library } from '../domain/rule.js';
import type { RunKind } from '../domain/run.js';
import type { Role } from '../domain/user.js';
import type { Verdict } from '../domain/verdict.js';
import type { Json } from './columns.js';

export interface RunRow {
  id: string;
  kind: RunKind;
  ownerId: string;
  batchId: string | null;
  conversationId: string | null;
  status: Status;
  /** 0 for a batch item that could not be reviewed at all. */
  attempt: number;
  workflowId: string;
  /** The batch workflow that starts this attempt, if any. */
  dispatcher: string | null;
  /** Identical items of a batch share one journal. */
  journalId: string;
  verdict: Verdict | null;
  product: string | null;
  /** Comma-separated, so that a batch can be tallied from an index. */
  categories: string;
  failure: string | null;
  error: Json<Cause> | null;
  waiting: Json<Cause> | null;
  waitingSince: string | null;
  createdAt: string;
  updatedAt: string;
  endedAt: string | null;
  text: Json<string>;
  request: Json<unknown>;
  result: Json<unknown> | null;
}

/** The tables that runs are made of. Any other module of the store declares its own into this interface. */
export interface Tables {
  users: { id: string; username: string; role: Role; disabledAt: string | null; createdAt: string };
  apiKeys: { id: string; userId: string; hash: string; createdAt: string; revokedAt: string | null };
  idempotencyKeys: {
    ownerId: string;
    key: string;
    fingerprint: string;
    resourceId: string;
    createdAt: string;
  };
  libraries: { version: string; content: Json<Library>; createdAt: string };
  files: { sha256: string; content: Buffer | ArrayBuffer; createdAt: string };
  batches: {
    id: string;
    ownerId: string;
    name: Json<string | null>;
    depth: Depth;
    /** The headings of the user's own list, for the ledger. */
    columns: Json<string[]>;
    workflowId: string;
    createdAt: string;
    cancelledAt: string | null;
  };
  runs: RunRow;
  /** A run as it stood when it was replayed. */
  attempts: Pick<
    RunRow,
    'attempt' | 'workflowId' | 'status' | 'verdict' | 'error' | 'endedAt' | 'request' | 'result'
  > & { runId: string };
  journal: {
    id: string;
    journalId: string;
    /** Null once a replay has discarded the entry. */
    inputHash: string | null;
    bad: number;
    /** For a model call: the model, and the run that paid. */
    model: string | null;
    paidBy: string | null;
    promptTokens: number;
    completionTokens: number;
    createdAt: string;
    content: Json<unknown>;
  };
  events: { runId: string; seq: number; attempt: number; key: string; at: string; content: Json<Happening> };
  documents: {
    id: string;
    /** Importing the same regulation, or a file of the same name, replaces the document. */
    identity: string;
    name: Json<string>;
    title: Json<string>;
    regulation: string | null;
    passages: number;
    importedAt: string;
  };
  passages: { documentId: string; position: number; id: string; content: Json<Passage> };
  vectors: { model: string; hash: string; content: Buffer | ArrayBuffer };
}
