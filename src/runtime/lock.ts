import { join } from 'node:path';
import Sqlite from 'libsql';
import { Fault } from '../domain/errors.js';

/**
 * Keeps a second embedded Temporal off a data directory, and returns the function that lets go. SQLite's
 * file lock is used because the system releases it the moment its holder dies.
 */
export function lockDirectory(directory: string): () => void {
  const lock = new Sqlite(join(directory, 'temporal.lock'));
  try {
    lock.exec('pragma busy_timeout = 500; begin exclusive');
  } catch {
    lock.close();
    throw new Fault(
      'directory_in_use',
      `CPIR_DATA_DIR: another cpir is running on ${directory}. Stop it, or use another directory.`,
    );
  }
  return () => {
    lock.exec('rollback');
    lock.close();
  };
}
