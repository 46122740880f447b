import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const COPIED = {
  'index.html': at('web/index.html'),
  'frame.html': at('web/diagram/frame.html'),
  'assets/icon.svg': at('web/icon.svg'),
  'assets/mermaid.js': fileURLToPath(import.meta.resolve('mermaid/dist/mermaid.min.js')),
};

export async function buildWeb() {
  rmSync(at('dist/web'), { recursive: true, force: true });
  await build({
    entryPoints: { main: at('web/main.tsx'), frame: at('web/diagram/frame.ts') },
    outdir: at('dist/web/assets'),
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['chrome111', 'firefox121', 'safari16.4'],
    legalComments: 'linked',
    logLevel: 'warning',
  });
  for (const [name, source] of Object.entries(COPIED)) copyFileSync(source, at(`dist/web/${name}`));
  for (const name of readdirSync(at('dist/web/assets')).filter((each) => /\.(js|css)$/.test(each))) {
    const path = at(`dist/web/assets/${name}`);
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildWeb();
