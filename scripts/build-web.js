import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { noticesOf, packagesIn, withDependencies } from './web-notices.js';

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const MERMAID = fileURLToPath(import.meta.resolve('mermaid/dist/mermaid.min.js'));

const COPIED = {
  'index.html': at('web/index.html'),
  'frame.html': at('web/diagram/frame.html'),
  'assets/icon.svg': at('web/icon.svg'),
  'assets/mermaid.js': MERMAID,
};

export async function buildWeb() {
  rmSync(at('dist/web'), { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: at(''),
    entryPoints: { main: at('web/main.tsx'), frame: at('web/diagram/frame.ts') },
    outdir: at('dist/web/assets'),
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['chrome111', 'firefox121', 'safari16.4'],
    legalComments: 'linked',
    metafile: true,
    logLevel: 'warning',
  });
  for (const [name, source] of Object.entries(COPIED)) copyFileSync(source, at(`dist/web/${name}`));
  const bundled = [...packagesIn(metafile, at('')), ...withDependencies(join(MERMAID, '../..'))];
  writeFileSync(at('dist/web/assets/THIRD_PARTY_NOTICES.txt'), noticesOf(bundled));
  for (const name of readdirSync(at('dist/web/assets')).filter((each) => /\.(js|css)$/.test(each))) {
    const path = at(`dist/web/assets/${name}`);
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildWeb();
