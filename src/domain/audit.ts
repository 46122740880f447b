import { z } from 'zod';

export const AuditEntry = z
  .object({
    id: z.string(),
    at: z.iso.datetime(),
    actor: z
      .string()
      .nullable()
      .describe('The username. Null for someone who had not logged in, and for the service itself.'),
    action: z.string().describe('Such as login.failed, user.role_changed or decision.signed.'),
    subject: z.string().nullable().describe('What was acted on: a username, a review id or a file name.'),
    details: z.record(z.string(), z.unknown()),
    address: z.string().nullable().describe('The IP address that the request came from.'),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof AuditEntry>;
