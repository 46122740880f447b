import type { AuditEntry } from '../../domain/audit.js';
import { withService } from '../client.js';
import { print, printable, printJson } from '../output.js';
import { withQuery } from '../query.js';

type Flags = { json?: boolean } & Partial<Record<'action' | 'actor' | 'subject' | 'since' | 'until', string>>;

/** A subject may be a file's name, which must not be able to pass for a line of the log. */
const lineOf = ({ at, actor, action, subject, address, details }: AuditEntry) =>
  [at, address ?? '-', actor ?? '-', action, subject ?? '-', JSON.stringify(details)]
    .map((field) => printable(field).replace(/\s/g, ' '))
    .join('\t');

export const audit = ({ json, ...filter }: Flags) =>
  withService(async (client) => {
    for await (const entry of client.all<AuditEntry>(withQuery('/v1/audit', filter)))
      if (json) printJson(entry);
      else print(lineOf(entry));
  });
