import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { InputError } from '../domain/errors.js';
import { ToolName } from '../domain/tools.js';

export const PATHS = envPaths('cpir', { suffix: '' });

const whole = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};
const seconds = z.coerce.number({ error: 'must be a number of seconds' }).min(0).max(2_000_000);
/** Zero is refused, since one operator would mean "for ever" by it and another "not at all". */
const days = 'must be a number of days above 0 and up to 36500, or unset to keep for ever';
const retention = z.coerce.number(days).positive(days).max(36_500, days).optional();
const address = z
  .url({ protocol: /^https?$/, error: 'must be an address that starts with http:// or https://' })
  .transform((url) => url.replace(/\/+$/, ''))
  .optional();
const text = z.string().optional();
const secret = z
  .string()
  .regex(/^[!-~]+$/, 'must be ASCII, with no spaces')
  .optional();
const path = z.string().transform((given) => resolve(given));

const jsonObject = z.string().transform((json, context) => {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(json));
  } catch {
    context.addIssue({ code: 'custom', message: 'must be a JSON object' });
    return z.NEVER;
  }
});

const toolList = z
  .string()
  .transform((list) =>
    list
      .toLowerCase()
      .split(/[\s,，;]+/)
      .filter((name) => name && name !== 'none'),
  )
  .pipe(z.array(z.enum(ToolName.options, `must list some of ${ToolName.options.join(', ')}, or be "none"`)));

/** Every setting there is. docs/operations.md describes them. */
const Environment = z.object({
  CPIR_DATA_DIR: path.default(PATHS.data),
  CPIR_HOST: z.string().default('127.0.0.1'),
  CPIR_PORT: whole(0, 65_535).optional(),
  CPIR_ADMIN_KEY: secret,
  CPIR_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent']))
    .default('info'),
  CPIR_DRAIN_SECONDS: seconds.default(30),
  CPIR_METRICS_PORT: whole(0, 65_535).optional(),
  CPIR_REQUESTS_PER_MINUTE: whole(0, 100_000_000).default(60_000),
  CPIR_RULES_DIR: path.optional(),

  CPIR_PUBLIC_URL: address,
  CPIR_PROXIES: whole(0, 10).default(0),
  CPIR_SESSION_HOURS: whole(1, 720).default(12),
  CPIR_SELF_SIGNING: z.stringbool({ error: 'must be true or false' }).default(false),

  CPIR_TRACE_RETENTION_DAYS: retention,
  CPIR_UPLOAD_RETENTION_DAYS: retention,
  CPIR_UNSIGNED_RETENTION_DAYS: retention,
  CPIR_SIGNED_RETENTION_DAYS: retention,

  CPIR_URL: address,
  CPIR_KEY: secret,

  CPIR_MODEL_URL: address,
  CPIR_MODEL: text,
  CPIR_MODEL_KEY: secret,
  CPIR_MODEL_CONCURRENCY: whole(1, 1000).default(4),
  CPIR_MODEL_TIMEOUT_SECONDS: seconds.positive().default(120),
  CPIR_MODEL_TOOL_CHOICE: z.enum(['auto', 'required']).default('auto'),
  CPIR_MODEL_EXTRA_BODY: jsonObject.default({}),
  CPIR_VISION_URL: address,
  CPIR_VISION_MODEL: text,
  CPIR_VISION_KEY: secret,
  CPIR_EMBEDDING_URL: address,
  CPIR_EMBEDDING_MODEL: text,
  CPIR_EMBEDDING_KEY: secret,

  CPIR_TOOLS: toolList.default(ToolName.options),
  CPIR_MAX_ROUNDS: whole(1, 20).default(6),
  CPIR_MAX_MODEL_CALLS: whole(2, 60).default(30),
  CPIR_MAX_TOKENS: whole(1, 100_000_000).default(200_000),
  CPIR_OUTAGE_SECONDS: seconds.default(1800),
  CPIR_BATCH_WINDOW: whole(1, 500).default(50),
  CPIR_CONTACT: z.string().default('本机构消费者权益保护部门'),
  CPIR_CONVERSATION_TOKENS: whole(200, 1_000_000).default(4000),

  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgresql://')
    .optional(),
  QDRANT_URL: address,
  QDRANT_API_KEY: secret,
  CPIR_QDRANT_COLLECTION: z
    .string()
    .regex(/^[\w-]+$/, 'may hold letters, digits, - and _')
    .optional(),

  CPIR_TEMPORAL_PATH: path.optional(),
  CPIR_TEMPORAL_UI_URL: address,
  CPIR_TEMPORAL_TASK_QUEUE: text,
});

export type Settings = z.infer<typeof Environment>;
export const SETTING_NAMES = Object.keys(Environment.shape);

const PAIRS: [keyof Settings, keyof Settings][] = [
  ['CPIR_MODEL_URL', 'CPIR_MODEL'],
  ['CPIR_MODEL', 'CPIR_MODEL_URL'],
  ['CPIR_EMBEDDING_URL', 'CPIR_EMBEDDING_MODEL'],
  ['CPIR_EMBEDDING_MODEL', 'CPIR_EMBEDDING_URL'],
  ['CPIR_VISION_URL', 'CPIR_VISION_MODEL'],
];

function unpaired(settings: Settings): string[] {
  const lacking = PAIRS.filter(([given, needed]) => settings[given] && !settings[needed]);
  if (settings.CPIR_VISION_MODEL && !settings.CPIR_VISION_URL && !settings.CPIR_MODEL_URL)
    lacking.push(['CPIR_VISION_MODEL', 'CPIR_VISION_URL']);
  return lacking.map(([given, needed]) => `${needed}: must be set, since ${given} is`);
}

/** A blank setting counts as unset, as compose files leave them. */
export const givenIn = (environment: NodeJS.ProcessEnv): Record<string, string> =>
  Object.fromEntries(
    Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])),
  );

/** No message repeats a value. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env): Settings {
  const { data, error } = Environment.safeParse(givenIn(environment));
  const faults = data
    ? unpaired(data)
    : error.issues.map((issue) => `${String(issue.path[0])}: ${issue.message}`);
  if (!data || faults.length > 0) throw new InputError('invalid', [...new Set(faults)].join('\n'));
  return data;
}
