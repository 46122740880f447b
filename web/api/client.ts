/** A problem document from the service. `status` is 0 where no answer came. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

export type Fields = Record<string, string | number | boolean | null | undefined>;

const given = (fields: Fields) =>
  Object.entries(fields).flatMap(([name, value]): [string, string][] =>
    (value ?? '') === '' ? [] : [[name, String(value)]],
  );

export function withQuery(path: string, fields: Fields) {
  const query = new URLSearchParams(given(fields)).toString();
  return query ? `${path}?${query}` : path;
}

export function formOf(files: readonly File[], fields: Fields = {}) {
  const form = new FormData();
  for (const [name, value] of given(fields)) form.append(name, value);
  for (const file of files) form.append('file', file);
  return form;
}

let csrfToken = '';
export const setCsrfToken = (token: string) => (csrfToken = token);

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export async function send<Reply>(method: Method, path: string, body?: object, signal?: AbortSignal) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(path, {
    method,
    signal,
    headers: { 'x-csrf-token': csrfToken, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : new Refusal(0, 'unreachable', '');
  });
  if (response.ok) return (response.status === 204 ? null : await response.json()) as Reply;
  // A proxy in front of the service may answer with a page of its own.
  const problem = (await response.json().catch(() => ({}))) as { code?: string; detail?: string };
  throw new Refusal(response.status, problem.code ?? 'unknown', problem.detail ?? response.statusText);
}

export const post = <Reply>(path: string, body: object = {}) => send<Reply>('POST', path, body);
