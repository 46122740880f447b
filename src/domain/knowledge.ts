import { z } from 'zod';
import { Regulation } from './regulation.js';
import { Cause } from './review.js';

export const KnowledgeDocument = z
  .object({
    id: z.string(),
    name: z.string().describe("The file's name."),
    title: z.string(),
    regulation: z.string().nullable().describe('Its id in the register, if it was recognised as one.'),
    passages: z.int(),
    importedAt: z.iso.datetime(),
  })
  .meta({ id: 'KnowledgeDocument' });
export type KnowledgeDocument = z.infer<typeof KnowledgeDocument>;

/** Among several files a bad one is refused alone. */
export const Imported = z.object({
  items: z.array(
    KnowledgeDocument.extend({
      unread: z.array(z.string()).describe('Scanned pages and pictures, whose text was not imported.'),
    }),
  ),
  refused: z.array(Cause.extend({ name: z.string() })),
});
export type Imported = z.infer<typeof Imported>;

export const ShelvedRegulation = Regulation.extend({
  inForce: z.boolean().describe('Today, in Asia/Shanghai.'),
  documentId: z.string().nullable().describe('Its official text, once that has been imported.'),
});
export type ShelvedRegulation = z.infer<typeof ShelvedRegulation>;

export const Rebuilt = z.object({
  passages: z.int().nullable().describe('How many the index holds. Null while the rebuild goes on.'),
});
export type Rebuilt = z.infer<typeof Rebuilt>;

/** A table with rows by username, such as leave balances. */
export const RecordTable = z
  .object({
    id: z.string(),
    name: z.string(),
    columns: z.array(z.string()),
    rows: z.int(),
    unknownUsernames: z
      .array(z.string())
      .describe('Some of the usernames in it that no user had when it was uploaded.'),
    uploadedAt: z.iso.datetime(),
  })
  .meta({ id: 'RecordTable' });
export type RecordTable = z.infer<typeof RecordTable>;
