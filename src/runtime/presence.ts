import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

/** How commands on this machine find the service that is running on a data directory. */
const Presence = z.object({
  pid: z.int(),
  url: z.string(),
  /** Acts as the admin, and dies with the process. */
  key: z.string(),
  temporal: z.object({ address: z.string(), namespace: z.string(), ui: z.string().nullable() }),
});
type Presence = z.infer<typeof Presence>;

const fileIn = (directory: string) => join(directory, 'service.json');

/** Null if there is none, or its process has gone. */
export function presenceIn(directory: string): Presence | null {
  try {
    const presence = Presence.parse(JSON.parse(readFileSync(fileIn(directory), 'utf8')));
    process.kill(presence.pid, 0);
    return presence;
  } catch {
    return null;
  }
}

/** Returns the function that takes the announcement down. */
export function announce(directory: string, presence: Omit<Presence, 'pid'>): () => void {
  const draft = `${fileIn(directory)}.${process.pid}`;
  writeFileSync(draft, JSON.stringify({ pid: process.pid, ...presence }), { mode: 0o600 });
  renameSync(draft, fileIn(directory));
  return () => {
    if (presenceIn(directory)?.key === presence.key) rmSync(fileIn(directory), { force: true });
  };
}
