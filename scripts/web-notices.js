import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const HEADING = "CPIR's web pages include the following packages, each under its own licence.";
const RULE = '='.repeat(80);
const LEGAL_FILE = /licen[cs]e|copying|notice/i;
/** These set no condition, so a package under one may come without its text. */
const UNCONDITIONAL = ['Unlicense', 'CC0-1.0', '0BSD'];

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The folders of the packages that have code in esbuild's output. Its paths are relative to `root`. */
export const packagesIn = ({ outputs }, root) =>
  Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [])
    .map((folder) => join(root, folder));

/** For a package that comes already bundled: no metafile says what is in it, so all that it depends on counts. */
export function withDependencies(folder) {
  const folders = new Set([folder]);
  for (const each of folders) {
    const { resolve } = createRequire(join(each, 'package.json'));
    for (const name of Object.keys(manifestOf(each).dependencies ?? {})) {
      const places = resolve.paths(name).map((modules) => join(modules, name));
      folders.add(places.find((place) => existsSync(place)));
    }
  }
  return [...folders];
}

function noticeOf(folder) {
  const { name, version, license } = manifestOf(folder);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  if (texts.length === 0 && !UNCONDITIONAL.includes(license))
    throw new Error(`${name} ${version} is bundled in the web pages, but has no licence file.`);
  return [`${RULE}\n${name} ${version} (${license})`, ...texts].join('\n\n');
}

export const noticesOf = (folders) =>
  `${[HEADING, ...[...new Set(folders)].map(noticeOf).sort()].join('\n\n')}\n`;
