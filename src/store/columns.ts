/**
 * People's text is stored as JSON, since neither database keeps a NUL or half a surrogate pair in a text
 * column, and a finding's offsets hold only if the copy comes back unchanged.
 */
export type Json<T> = string & { readonly holds: T };

export const toJson = <T>(value: T) => JSON.stringify(value) as Json<T>;

export function fromJson<T>(json: Json<T>): T;
export function fromJson<T>(json: Json<T> | null): T | null;
export function fromJson<T>(json: Json<T> | null): T | null {
  return json === null ? null : (JSON.parse(json) as T);
}

/** Times are ISO strings, which sort rightly and mean the same in both databases. */
export const now = () => new Date().toISOString();
