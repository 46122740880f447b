import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Client, isGrpcServiceError } from '@temporalio/client';
import { historyFromJSON, historyToJSON } from '@temporalio/common/lib/proto-utils';
import { Worker } from '@temporalio/worker';
import { InputError } from '../../domain/errors.js';
import { WORKFLOW_BUNDLE } from './workers.js';

type History = ReturnType<typeof historyFromJSON>;

export interface Recording {
  workflowId: string;
  history: History;
}

export interface Misfit {
  workflowId: string;
  runId: string;
  reason: string;
}

const startOf = (history: History) => history.events?.[0]?.workflowExecutionStartedEventAttributes;

/** The histories of CPIR's workflows that match the filter. Other programs may share the namespace. */
export async function* historiesIn(
  client: Client,
  taskQueue: string | undefined,
  filter = 'ExecutionStatus = "Running"',
): AsyncGenerator<Recording> {
  const ours = taskQueue ? `TaskQueue = ${JSON.stringify(taskQueue)}` : 'TaskQueue STARTS_WITH "cpir-"';
  try {
    yield* client.workflow
      .list({ query: `${ours} AND (${filter})` })
      .intoHistories() as AsyncIterable<Recording>;
  } catch (error) {
    const { cause } = error as Error;
    if (isGrpcServiceError(cause) && cause.message.includes('INVALID_ARGUMENT'))
      throw new InputError('invalid', `--query: ${cause.details}`);
    throw error;
  }
}

async function filesAt(path: string): Promise<string[]> {
  const found = await stat(path).catch(() => null);
  if (!found) throw new InputError('not_found', `${path}: there is no such file or folder.`);
  if (!found.isDirectory()) return [path];
  const names = (await readdir(path, { recursive: true })).filter((name) => name.endsWith('.json'));
  if (names.length === 0) throw new InputError('invalid', `${path}: holds no .json history.`);
  return names.sort().map((name) => join(path, name));
}

async function historyAt(file: string): Promise<History | null> {
  try {
    return historyFromJSON(JSON.parse(new TextDecoder().decode(await readFile(file))));
  } catch {
    return null;
  }
}

/** Histories as `saveHistories`, the Temporal UI or `temporal workflow show --output json` write them. */
export async function* historiesAt(paths: string[]): AsyncGenerator<Recording> {
  for (const file of (await Promise.all(paths.map(filesAt))).flat()) {
    const history = await historyAt(file);
    const start = history && startOf(history);
    if (!start) throw new InputError('invalid', `${file}: is not a workflow's history in JSON.`);
    yield { workflowId: start.workflowId?.length ? start.workflowId : basename(file, '.json'), history };
  }
}

/** Returns the files that it wrote: one for each run, since a batch may have many. */
export async function saveHistories(recordings: AsyncIterable<Recording>, folder: string): Promise<string[]> {
  await mkdir(folder, { recursive: true });
  const files: string[] = [];
  for await (const { workflowId, history } of recordings) {
    const file = join(
      folder,
      `${encodeURIComponent(workflowId)}_${startOf(history)?.originalExecutionRunId ?? ''}.json`,
    );
    await writeFile(file, historyToJSON(history));
    files.push(file);
  }
  return files;
}

/** Runs this version's workflow code over each history. No activity runs, and nothing is changed. */
export async function checkHistories(recordings: AsyncIterable<Recording>) {
  const misfits: Misfit[] = [];
  let checked = 0;
  for await (const result of Worker.runReplayHistories({ workflowBundle: WORKFLOW_BUNDLE }, recordings)) {
    const { workflowId, runId, error } = result;
    checked++;
    if (error) misfits.push({ workflowId, runId, reason: error.message });
  }
  return { checked, misfits };
}
