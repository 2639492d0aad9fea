// Vite's own `build.license` sees neither the service worker, nor the helpers that the bundler adds.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const ROOT = join(import.meta.dirname, '..');
const NOTICES = 'licenses.txt';

/** The folder of the package that a module comes from, if it is not ours. */
function packageOf(moduleId: string): string | undefined {
  const helper = /^\0(vite|rolldown)\/|^\/@(vite-plugin-pwa)\//.exec(moduleId);
  if (helper) return folderOf((helper[1] ?? helper[2])!);
  return /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/.][^/]*/.exec(moduleId)?.[0];
}

const folderOf = (name: string): string => normalizePath(join(ROOT, 'node_modules', name));

/** A package's name, and the text of its licence and notices. Throws if it has none. */
function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  // Vite goes on to list what its own tools bundle, none of which reaches a build.
  const texts = files.sort().map((file) => read(file).split('# Licenses of bundled')[0]!.trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n').replaceAll('\r\n', '\n');
}

/** Writes our licence, and that of each package in the build or in `alsoBundled`, beside the build. */
export function notices(alsoBundled: readonly string[] = []): Plugin {
  return {
    name: 'notices',
    apply: 'build',
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : [],
      );
      const folders = [
        ...modules.flatMap((id) => packageOf(id) ?? []),
        ...alsoBundled.map(folderOf),
      ];
      const all = [noticeOf(ROOT), ...[...new Set(folders.map(noticeOf))].sort()];
      const source = `${all.join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
      // Without the byte order mark, a host that names no charset would garble the authors' names.
      this.emitFile({ type: 'asset', fileName: NOTICES, source: `\uFEFF${source}` });
    },
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'license', href: `./${NOTICES}` }, injectTo: 'head' },
    ],
  };
}
