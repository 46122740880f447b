import { loadLibrary, PACKAGED_KNOWLEDGE } from '../knowledge/library.js';
import type { Settings } from './settings.js';

/** Our rules, then the firm's own. */
export const ruleFolders = ({ CPIR_RULES_DIR }: Settings) =>
  CPIR_RULES_DIR ? [PACKAGED_KNOWLEDGE, CPIR_RULES_DIR] : [PACKAGED_KNOWLEDGE];

export const libraryFor = (settings: Settings) => loadLibrary(ruleFolders(settings));
