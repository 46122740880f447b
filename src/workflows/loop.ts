import { ApplicationFailure } from '@temporalio/workflow';
import type { Activities } from '../activities/index.js';
import { type Grounding, type Retrieved, withRetrieved } from '../domain/grounding.js';
import {
  type Asking,
  type Call,
  type Line,
  MAX_CORRECTIONS,
  mayCallModel,
  mayPlan,
  noteOn,
  type Planning,
  type Spent,
  type ToolResult,
  type Turn,
} from '../domain/loop.js';
import type { Depth } from '../domain/review.js';
import type { Limits, Place } from '../domain/run.js';
import { isThinkingTool } from '../domain/tools.js';
import type { Flags } from './run.js';
import { onModel, remote } from './steps.js';

export interface Stopped {
  kind: 'exhausted' | 'filtered';
}
export type Submitted<Submission> = Extract<Turn<Submission>, { kind: 'submitted' }>;
type Usable<Submission> = Submitted<Submission> | Extract<Turn<Submission>, { kind: 'tools' }> | Stopped;
type Step<Input, Submission> = (model: Activities, input: Input) => Promise<Turn<Submission>>;

/** One bounded conversation with the model, about a section of copy or a question. It holds ids, never words. */
export class Loop {
  readonly transcript: Line[] = [];
  /** What this conversation has retrieved, and the journal entries that hold it. */
  grounding: Grounding = {};
  readonly results: string[] = [];

  private readonly spent: Spent = { rounds: 0, modelCalls: 0, tokens: 0 };
  private readonly answered = new Map<string, ToolResult>();

  constructor(
    readonly place: Place,
    private readonly terms: { depth: Depth; limits: Limits },
    private readonly flags: Flags,
  ) {}

  get usedTools(): boolean {
    return this.answered.size > 0;
  }

  get mayPlan(): boolean {
    return mayPlan(this.spent, this.terms.limits);
  }

  get mayCallModel(): boolean {
    return mayCallModel(this.spent, this.terms.limits);
  }

  learn({ entry, retrieved }: { entry: string; retrieved: Retrieved | null }): void {
    if (!retrieved) return;
    this.results.push(entry);
    this.grounding = withRetrieved(this.grounding, retrieved);
    this.flags.note(retrieved);
  }

  /** A step that has one thing to submit and no other tool. */
  async ask<Submission>(
    name: string,
    step: Step<Asking, Submission>,
  ): Promise<Submitted<Submission> | Stopped> {
    const turn = await this.corrected(name, step);
    return turn.kind === 'tools' ? { kind: 'exhausted' } : turn;
  }

  /** Plans and runs tools, round after round, until the model submits or has had its last chance. */
  async plan<Submission>(step: Step<Planning, Submission>): Promise<Submitted<Submission> | Stopped> {
    for (;;) {
      const lastChance = !this.mayPlan;
      if (lastChance) this.transcript.push({ note: 'last_chance' });
      const round = { transcript: this.transcript, round: ++this.spent.rounds, lastChance };
      const name = lastChance ? 'plan, last chance' : `plan, round ${round.round}`;
      const turn = await this.corrected(
        name,
        (model, asking) => step(model, { ...asking, ...round }),
        lastChance,
      );
      if (turn.kind === 'tools') await this.runTools(turn.entry, turn.calls);
      else if (turn.kind !== 'exhausted' || lastChance) return turn;
    }
  }

  /** Each correction is an activity of its own, so that it shows in the history and gets new input. */
  private async corrected<Submission>(
    name: string,
    step: Step<Asking, Submission>,
    final = false,
  ): Promise<Usable<Submission>> {
    const corrections: string[] = [];
    for (;;) {
      const summary = corrections.length > 0 ? `${name}, correction ${corrections.length}` : name;
      const turn = await step(onModel(this.titled(summary)), { ...this.place, corrections });
      this.pay(turn);
      if (turn.kind !== 'bad') return turn;
      if (corrections.length === MAX_CORRECTIONS) {
        const message = `The model made no valid tool call at "${name}" in ${MAX_CORRECTIONS + 1} tries (last: ${turn.fault}).`;
        throw ApplicationFailure.nonRetryable(message, 'bad_tool_call');
      }
      if (final || !this.mayCallModel) return { kind: 'exhausted' };
      corrections.push(turn.entry);
    }
  }

  private async runTools(entry: string, calls: Call[]): Promise<void> {
    const round: (ToolResult & { repeated: boolean })[] = [];
    this.transcript.push({ reply: entry });
    for (const [index, call] of calls.entries()) {
      const earlier = this.answered.get(call.fingerprint);
      const result = earlier ?? (await this.runTool(entry, index, call));
      this.transcript.push(result ? { result: result.entry } : { note: 'not_run' });
      if (result) round.push({ ...result, repeated: earlier !== undefined });
    }

    const note = noteOn(round);
    if (note) this.transcript.push({ note });
    if (this.terms.depth !== 'deep' || !this.mayPlan) return;
    const results = round.map((result) => result.entry);
    const reflection = await this.ask(`reflect, round ${this.spent.rounds}`, (model, asking) =>
      model.reflectOnTools({ ...asking, entry, results }),
    );
    if (reflection.kind === 'submitted') this.transcript.push({ reflection: reflection.entry });
  }

  /** Null when the tool would need a model call that the bounds no longer allow. */
  private async runTool(
    entry: string,
    index: number,
    { tool, fingerprint }: Call,
  ): Promise<ToolResult | null> {
    const [thinks, calling, summary] = [
      isThinkingTool(tool),
      { ...this.place, entry, index },
      this.titled(tool),
    ];
    if (thinks && !this.mayCallModel) return null;
    const result = await (thinks ? onModel(summary).think(calling) : remote(summary).search(calling));
    if (thinks) this.pay(result);
    this.answered.set(fingerprint, result);
    this.learn(result);
    return result;
  }

  private pay({ tokens }: { tokens: number }): void {
    this.spent.modelCalls++;
    this.spent.tokens += tokens;
  }

  titled(summary: string): string {
    return this.place.section > 0 ? `${summary} (section ${this.place.section + 1})` : summary;
  }
}
