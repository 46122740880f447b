import OpenAI from 'openai';
import { Fault, Outage } from '../domain/errors.js';

const FILTER = /data_?inspection_?failed|content exists risk|content_?filter|inappropriate content/i;
const CONTEXT = /context (length|size|window)|exceed_context|too long|maximum.{0,30}tokens|input length/i;
const TOOLS = /tool[_ -]?(choice|call)|support tools|--jinja/i;
const UNPARSED =
  /failed to parse input|error parsing tool call|does not match the expected .{0,20}format|invalid diff/i;
const MAX_RETRY_AFTER_MS = 120_000;

const wordsOf = (error: InstanceType<typeof OpenAI.APIError>) => `${error.code ?? ''} ${error.message}`;

export const isContentFilter = (error: unknown) =>
  error instanceof OpenAI.APIError && FILTER.test(wordsOf(error as InstanceType<typeof OpenAI.APIError>));

/** llama.cpp and Ollama answer 500 when they cannot read a call that the model wrote. The server is well. */
export const isUnparsedCall = (error: unknown) =>
  error instanceof OpenAI.APIError && (error.status ?? 500) === 500 && UNPARSED.test(error.message);

/** Servers quote the prompt in their errors, so only the status, and what we make of it, is passed on. */
export function failureOf(thrown: unknown, { prefix }: { prefix: string }): Outage | Fault {
  const error = thrown instanceof OpenAI.APIError ? (thrown as InstanceType<typeof OpenAI.APIError>) : null;
  const status = error?.status;
  if (!error || status === undefined)
    return new Outage('model_unavailable', `The model server at ${prefix}_URL gave no complete reply.`);

  const answered = `The model server answered ${status}.`;
  const name = prefix === 'CPIR_MODEL' ? prefix : `${prefix}_MODEL`;
  if (status === 408 || status === 409 || status === 429 || status >= 500) {
    const asked = Number(error.headers?.get('retry-after')) * 1000;
    return new Outage(
      'model_unavailable',
      answered,
      asked > 0 ? Math.min(asked, MAX_RETRY_AFTER_MS) : undefined,
    );
  }
  if (status === 401 || status === 403)
    return new Fault('model_key_refused', `${answered} Check ${prefix}_KEY.`);
  if (status === 402)
    return new Fault('model_no_balance', `${answered} The account of ${prefix}_KEY has no balance.`);
  if (status < 400 || status === 404 || status === 405)
    return new Fault('model_not_found', `${answered} Check ${name}, and that ${prefix}_URL ends in /v1.`);
  if (CONTEXT.test(error.message))
    return new Fault(
      'model_context_too_small',
      `${answered} Serve ${name} with a context of 16,384 or more.`,
    );
  const advice = TOOLS.test(error.message)
    ? 'Turn on tool calling in the server, and check CPIR_MODEL_TOOL_CHOICE.'
    : `Check ${name} and CPIR_MODEL_EXTRA_BODY. The server's own log has the reason.`;
  return new Fault('model_request_refused', `${answered} ${advice}`);
}
