import { rmSync } from 'node:fs';

// One that an older build left would be trusted if the YAML had not changed since.
rmSync(new URL('../dist/prepared-library.bin', import.meta.url), { force: true });
const { loadLibrary, PACKAGED_KNOWLEDGE } = await import('../dist/knowledge/library.js');
const { savePrepared } = await import('../dist/knowledge/library-prepared.js');
savePrepared(PACKAGED_KNOWLEDGE, loadLibrary());
