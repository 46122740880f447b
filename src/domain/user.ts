import { z } from 'zod';

export const Role = z.enum(['submitter', 'reviewer', 'admin']);
export type Role = z.infer<typeof Role>;

export const User = z
  .object({
    id: z.string(),
    username: z.string(),
    role: Role,
    disabled: z.boolean(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'User' });
export type User = z.infer<typeof User>;

/** Each role can do all that the ones before it can. */
export const hasRole = (user: User, least: Role) =>
  Role.options.indexOf(user.role) >= Role.options.indexOf(least);

/** The one owner whose reviews and batches this user may see, or undefined if she may see everyone's. */
export const confinedTo = (user: User) => (hasRole(user, 'reviewer') ? undefined : user.id);

export const maySee = (user: User, ownerId: string) => (confinedTo(user) ?? ownerId) === ownerId;

/** The user that every installation starts with, and that CPIR_ADMIN_KEY acts as. */
export const ADMIN = 'admin';
