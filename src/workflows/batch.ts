import {
  CancellationScope,
  condition,
  continueAsNew,
  isCancellation,
  setCurrentDetails,
  workflowInfo,
} from '@temporalio/workflow';
import type { Item } from '../activities/batch.js';
import type { Counts } from '../domain/batch.js';
import { local } from './steps.js';
import { Window } from './window.js';

export interface BatchInput {
  /** Such as "Batch of 300". The workflow's own summary does not outlast its first run. */
  title: string;
  /** How many reviews may be open at once. */
  window: number;
  /** Carried over when the workflow continues as new: the last item taken, and those not yet ended. */
  after?: string;
  waiting?: Item[];
  open?: Item[];
  ended?: number;
}

const PAGE = 100;
/** Items held back behind an identical one. Past this many, the batch reads no further until they start. */
const MAX_WAITING = 400;
/** Keeps a history short enough to open in the UI, and to replay within a moment of a restart. */
const MAX_HISTORY_LENGTH = 2000;

/** Runs the items that are queued under this workflow's id as child reviews, in a sliding window. */
export async function batch(input: BatchInput): Promise<Counts> {
  const dispatcher = workflowInfo().workflowId;
  const window = new Window(input.window, input.open ?? [], input.ended ?? 0);
  const historyIsLong = () =>
    workflowInfo().historyLength > MAX_HISTORY_LENGTH || workflowInfo().continueAsNewSuggested;
  let { after = '', waiting = [] } = input;
  let more = true;

  try {
    while (more || waiting.length > 0 || !window.isEmpty) {
      waiting = waiting.filter((item) => !window.tryStart(item));
      setCurrentDetails(`${input.title}: ${window.progress}`);
      if (historyIsLong()) {
        await continueAsNew<typeof batch>({
          ...input,
          after,
          waiting,
          ...(await window.handOver()),
        });
      } else if (more && window.hasRoom && waiting.length < MAX_WAITING) {
        const page = await local('next items').nextItems({ dispatcher, after, limit: PAGE });
        waiting.push(...page);
        after = page.at(-1)?.run.id ?? after;
        more = page.length === PAGE;
      } else {
        const { ended } = window;
        await condition(() => window.ended > ended || historyIsLong());
      }
    }
    return await local('count').countItems(dispatcher);
  } catch (error) {
    if (isCancellation(error))
      await CancellationScope.nonCancellable(() =>
        local('cancel the rest').cancelItems({ dispatcher, open: window.workflowIds }),
      );
    throw error;
  }
}
