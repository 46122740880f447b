import { z } from 'zod';

export const Role = z.enum(['submitter', 'reviewer', 'admin']);
export type Role = z.infer<typeof Role>;

/** Full-width letters and the like are folded, so that a name is the same however it was typed. */
export const normalName = (name: string) => name.normalize('NFKC').trim();

export const Username = z
  .string()
  .overwrite(normalName)
  .min(1)
  .max(64)
  .refine(
    (name) => /^[\p{L}\p{N}][\p{L}\p{N}\p{Mc}\p{Mn}._@+·-]*$/u.test(name) && !/\p{DI}/u.test(name),
    'Use letters of any script, digits and . _ @ + · -, beginning with a letter or digit',
  );

export const Password = z
  .string()
  .min(12, 'Use at least 12 characters')
  .max(256)
  .refine((password) => new Set(password).size >= 5, 'Use at least 5 different characters');

export const User = z
  .object({
    id: z.string(),
    username: z.string(),
    role: Role,
    disabled: z.boolean(),
    hasPassword: z.boolean().describe('Whether she can log in. Keys need no password.'),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'User' });
export type User = z.infer<typeof User>;

export const Key = z
  .object({
    id: z.string(),
    name: z.string().nullable(),
    createdAt: z.iso.datetime(),
    revokedAt: z.iso.datetime().nullable(),
  })
  .meta({ id: 'Key' });
export type Key = z.infer<typeof Key>;

export const NewKey = Key.extend({ key: z.string().describe('Shown only this once.') });
export type NewKey = z.infer<typeof NewKey>;

/** A one-time link that sets a password. `setup` also names the first admin. */
export const Link = z.object({
  purpose: z.enum(['setup', 'invitation', 'reset']),
  username: z.string().nullable(),
  expiresAt: z.iso.datetime(),
});
export type Link = z.infer<typeof Link>;

export const NewLink = Link.extend({ url: z.string().describe('Shown only this once.') });
export type NewLink = z.infer<typeof NewLink>;

export const Session = z
  .object({
    user: User,
    csrfToken: z.string().nullable().describe('Send it as X-CSRF-Token. Null for a key, which needs none.'),
    selfSigning: z.boolean().describe('Whether a reviewer may sign her own submission.'),
  })
  .meta({ id: 'Session' });
export type Session = z.infer<typeof Session>;

/** Each role can do all that the ones before it can. */
export const hasRole = (user: User, least: Role) =>
  Role.options.indexOf(user.role) >= Role.options.indexOf(least);

/** The one owner whose reviews and batches this user may see, or undefined if she may see everyone's. */
export const confinedTo = (user: User) => (hasRole(user, 'reviewer') ? undefined : user.id);

export const maySee = (user: User, ownerId: string) => (confinedTo(user) ?? ownerId) === ownerId;

/** The user that every installation starts with, and that CPIR_ADMIN_KEY acts as. */
export const ADMIN = 'admin';
