import type { AuditEntry } from '../domain/audit.js';
import type { User } from '../domain/user.js';
import type { Records } from '../store/store.js';
import type { Call } from './route.js';

type Acting = Pick<Call, 'services' | 'request'> & { user: User | null };

/** Logs what the caller did. Inside a transaction pass its `records`, so that deed and entry stand together. */
export const audited = (
  { services, user, request }: Acting,
  action: string,
  subject: string | null,
  details: AuditEntry['details'] = {},
  { audit }: Pick<Records, 'audit'> = services.store,
) => audit.add({ actor: user?.username ?? null, action, subject, details, address: request.ip ?? null });
