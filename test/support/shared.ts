import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('../../../shared/', import.meta.url));

/** A path in the optional folder of regulations, cases and samples that sits beside the checkout. */
export const sharedPath = (path) => folder + path;

/** Like `describe`, but skipped, and named as such, where that folder is absent. */
export const describeWithShared = (name, body) =>
  existsSync(folder) ? describe(name, body) : describe.skip(`${name} (skipped: no ../shared folder)`, body);
