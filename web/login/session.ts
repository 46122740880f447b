import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { ServiceStatus } from '#src/domain/service.js';
import { navigate } from 'wouter/use-browser-location';
import { hasRole, type Role, type Session } from '#src/domain/user.js';
import { Refusal, send, setCsrfToken } from '../api/client.js';
import { queries, SESSION, useGet } from '../api/queries.js';

/** Nothing fetched for one user may be shown to the next. */
function adopt(session: Session | null) {
  setCsrfToken(session?.csrfToken ?? '');
  if (queries.getQueryData<Session | null>([SESSION])?.user.id !== session?.user.id)
    queries.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION });
  return session;
}

const nobodyIfRefused = (error: unknown) => {
  if (error instanceof Refusal && error.status === 401) return null;
  throw error;
};

export const useSessionQuery = () =>
  useQuery({
    queryKey: [SESSION],
    queryFn: () => send<Session>('GET', SESSION).catch(nobodyIfRefused).then(adopt),
  });

export const enter = (session: Session | null) => void queries.setQueryData([SESSION], adopt(session));

export async function logOut() {
  await send('DELETE', SESSION).catch(nobodyIfRefused);
  sessionStorage.clear();
  navigate('/');
  enter(null);
}

export const SessionContext = createContext<Session | null>(null);

export function useSession() {
  const session = use(SessionContext);
  if (!session) throw new Error('Nobody is logged in.');
  return session;
}

export const useRole = (least: Role) => hasRole(useSession().user, least);

export const useStatus = () => useGet<ServiceStatus>('/v1/status', { staleTime: 60_000 });
