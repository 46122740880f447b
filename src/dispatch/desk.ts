import type { Logger } from 'pino';
import { PROMPTS_VERSION } from '../agent/prompts.js';
import { shanghaiDate } from '../domain/dates.js';
import { InputError, withoutMessage } from '../domain/errors.js';
import type { Depth } from '../domain/review.js';
import type { Library } from '../domain/rule.js';
import type { Limits, Terms } from '../domain/run.js';
import { isThinkingTool, type ToolName } from '../domain/tools.js';
import type { Store } from '../store/store.js';
import type { Launcher } from './launcher.js';

/** The settings that a submission is given. */
export interface Policy {
  model: string | null;
  visionModel: string | null;
  tools: ToolName[];
  limits: Limits;
  outageSeconds: number;
  /** Whom to ask when nothing was found. */
  contact: string;
  /** The budget that a conversation's history is compressed to. */
  conversationTokens: number;
}

/** Today's rules. Their snapshot is already in the store. */
export interface Rulebook {
  library: Library;
  /** Takes up a change that another process has made to the firm's rules. */
  refresh(): Promise<void>;
}

/** Where work is accepted. It is stored first and started second, so a crash between the two loses nothing. */
export interface Desk {
  store: Store;
  launcher: Launcher;
  rulebook: Rulebook;
  policy: Policy;
  log: Logger;
}

export interface Choices {
  depth?: Depth | null | undefined;
  asOf?: string | null | undefined;
}

export function termsFor({ rulebook: { library }, policy }: Desk, choices: Choices): Terms {
  const depth = choices.depth ?? (policy.model ? 'standard' : 'rules');
  if (depth !== 'rules' && !policy.model)
    throw new InputError(
      'invalid',
      `depth: "${depth}" needs a model. Set CPIR_MODEL_URL and CPIR_MODEL, or use "rules".`,
    );
  const modelled = depth !== 'rules';
  return {
    depth,
    asOf: choices.asOf ?? shanghaiDate(),
    asOfGiven: Boolean(choices.asOf),
    library: library.version,
    prompts: modelled ? PROMPTS_VERSION : null,
    model: modelled ? policy.model : null,
    tools: policy.tools.filter((tool) => depth === 'deep' || (modelled && !isThinkingTool(tool))),
    limits: policy.limits,
    outageSeconds: policy.outageSeconds,
  };
}

/** Work that is stored is accepted. If Temporal is out of reach now, the reconciler catches up later. */
export async function tryTemporal({ log }: Desk, call: Promise<unknown>): Promise<void> {
  await call.catch((error: unknown) =>
    log.warn({ error: withoutMessage(error).name }, 'Temporal is out of reach'),
  );
}
