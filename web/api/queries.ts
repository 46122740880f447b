import {
  keepPreviousData,
  MutationCache,
  QueryCache,
  QueryClient,
  useMutation,
  useQuery,
  type UseQueryOptions,
} from '@tanstack/react-query';
import { useState } from 'react';
import { type Fields, Refusal, send, withQuery } from './client.js';

export interface List<Item> {
  items: Item[];
  nextCursor: string | null;
}

export const SESSION = '/v1/session';

/** A login can end at any moment. Asking again who is logged in brings the login page back. */
function onError(error: Error) {
  if (error instanceof Refusal && error.status === 401)
    void queries.invalidateQueries({ queryKey: [SESSION] });
}

export const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  defaultOptions: {
    // The service is on the firm's own network, which a browser may take for being offline.
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

type Options<Reply> = Omit<UseQueryOptions<Reply>, 'queryKey' | 'queryFn'>;

export const useGet = <Reply>(path: string, options: Options<Reply> = {}) =>
  useQuery<Reply>({
    queryKey: [path],
    queryFn: ({ signal }) => send<Reply>('GET', path, undefined, signal),
    ...options,
  });

/** Has whatever the page shows from under this path fetched again. */
export const refresh = (path: string) =>
  queries.invalidateQueries({ predicate: ({ queryKey }) => String(queryKey[0]).startsWith(path) });

/** A request that changes something, after which what is shown from under `changes` is fetched again. */
export const useChange = <Input = void, Reply = unknown>(
  changes: string,
  change: (input: Input) => Promise<Reply>,
  onSuccess?: (reply: Reply) => void,
) =>
  useMutation({
    mutationFn: change,
    onSuccess,
    onSettled: () => void refresh(changes),
  });

export const PAGE_SIZE = 25;

/** One page of a list at a time, so that the page costs the same however long the list is. */
export function usePages<Item>(path: string, filter: Fields = {}, options: Options<List<Item>> = {}) {
  const list = withQuery(path, filter);
  const [trail, setTrail] = useState({ list, cursors: [] as string[] });
  const cursors = trail.list === list ? trail.cursors : [];
  const query = useGet<List<Item>>(withQuery(path, { ...filter, limit: PAGE_SIZE, cursor: cursors.at(-1) }), {
    placeholderData: keepPreviousData,
    ...options,
  });
  const next = query.isPlaceholderData ? null : query.data?.nextCursor;
  return {
    query,
    number: cursors.length + 1,
    back: cursors.length > 0 ? () => setTrail({ list, cursors: cursors.slice(0, -1) }) : undefined,
    forward: next ? () => setTrail({ list, cursors: [...cursors, next] }) : undefined,
  };
}
export type Pages<Item> = ReturnType<typeof usePages<Item>>;

/** The whole of a list that is never very long. */
export const useAll = <Item>(path: string) =>
  useQuery({
    queryKey: [path, 'all'],
    async queryFn({ signal }) {
      const items: Item[] = [];
      let cursor: string | null = null;
      do {
        const page: List<Item> = await send(
          'GET',
          withQuery(path, { limit: 1000, cursor }),
          undefined,
          signal,
        );
        items.push(...page.items);
        cursor = page.nextCursor;
      } while (cursor);
      return items;
    },
  });
