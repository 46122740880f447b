import {
  ChildWorkflowFailure,
  condition,
  sleep,
  startChild,
  TerminatedFailure,
  workflowInfo,
} from '@temporalio/workflow';
import type { Item } from '../activities/batch.js';
import { TERMINATED, WORKFLOW_TASK_TIMEOUT } from '../domain/run.js';
import type { review } from './review.js';
import { local } from './steps.js';

/**
 * The reviews of a batch that are open at once. They are abandoned rather than ended with their parent, so
 * that the batch can continue as new without draining the window or waiting for one slow item.
 */
export class Window {
  private readonly open = new Set<Item>();
  /** Identical items share a journal, and wait until the first has filled it, so that only one pays. */
  private readonly journals = new Map<string, 'filling' | 'filled'>();
  private starting = 0;

  constructor(
    private readonly size: number,
    inherited: Item[],
    public ended: number,
  ) {
    for (const item of inherited) this.admit(item);
    // The only error here is a cancellation, which the batch itself handles.
    this.follow(inherited).catch(() => undefined);
  }

  get isEmpty(): boolean {
    return this.open.size === 0;
  }

  get hasRoom(): boolean {
    return this.open.size < this.size;
  }

  get workflowIds(): string[] {
    return [...this.open].map(({ workflowId }) => workflowId);
  }

  get progress(): string {
    return `${this.ended} reviews have ended, and ${this.open.size} are open.`;
  }

  tryStart(item: Item): boolean {
    if (!this.hasRoom || this.journals.get(item.journalId) === 'filling') return false;
    this.admit(item);
    this.run(item).catch(() => undefined);
    return true;
  }

  /** The open items, once each has really started: a child still starting would be lost with this run. */
  async handOver(): Promise<{ open: Item[]; ended: number }> {
    await condition(() => this.starting === 0);
    return { open: [...this.open], ended: this.ended };
  }

  private async run(item: Item): Promise<void> {
    const { run, workflowId } = item;
    try {
      this.starting++;
      const child = await startChild<typeof review>('review', {
        args: [run],
        workflowId,
        workflowTaskTimeout: WORKFLOW_TASK_TIMEOUT,
        parentClosePolicy: 'ABANDON',
        typedSearchAttributes: workflowInfo().typedSearchAttributes,
        staticSummary: `Review ${run.id}, attempt ${run.attempt}`,
      }).finally(() => this.starting--);
      await child.result();
    } catch (error) {
      // A child that fails records its own cause. One that could not start is running already.
      if (!(error instanceof ChildWorkflowFailure)) {
        await this.follow([item]);
        return;
      }
      if (error.cause instanceof TerminatedFailure)
        await local('mark terminated').stop({ run, status: 'failed', error: TERMINATED, grounding: {} });
    }
    this.close(item);
  }

  /** Another run's children cannot be awaited, so they are asked after, less often the longer they take. */
  private async follow(items: Item[]): Promise<void> {
    for (let pause = 200; items.length > 0; pause = Math.min(pause * 1.3, 10_000)) {
      await sleep(Math.round(pause));
      const running = await local('check earlier items').stillRunning(items.map((item) => item.workflowId));
      for (const item of items) if (!running.includes(item.workflowId)) this.close(item);
      items = items.filter(({ workflowId }) => running.includes(workflowId));
    }
  }

  private admit(item: Item): void {
    this.open.add(item);
    if (!this.journals.has(item.journalId)) this.journals.set(item.journalId, 'filling');
  }

  private close(item: Item): void {
    this.open.delete(item);
    this.journals.set(item.journalId, 'filled');
    this.ended++;
  }
}
