import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const ROOT = join(import.meta.dirname, '..');

/** The files of `src/content` that only draw. */
const IS_LOOK = /\b(looks?|art)\.ts$/;

/** All that decides how a run goes: our own code, and the release of Rapier. */
function listInputs(root: string): string[] {
  const sources = ['src/engine', 'src/game', 'src/content'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.ts') && !IS_LOOK.test(path))
      .map((path) => normalizePath(join(folder, path))),
  );
  return [...sources.sort(), 'node_modules/@dimforge/rapier2d-compat/package.json'];
}

/** Twelve hex digits that name the rules in a checkout, wherever it lies and however its lines end. */
export function hashRules(root = ROOT): string {
  const hash = createHash('sha256');
  for (const path of listInputs(root))
    hash.update(`${path}\0${readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n')}\0`);
  return hash.digest('hex').slice(0, 12);
}

/** Writes `hashRules()` into the engine's `BUILD_ID`. */
export function buildId(): Plugin {
  return {
    name: 'build-id',
    enforce: 'pre',
    transform: {
      filter: { id: /engine\/core\/config\/version\.ts$/ },
      handler(code) {
        for (const path of listInputs(ROOT)) this.addWatchFile(join(ROOT, path));
        return { code: code.replace("'unbuilt'", `'${hashRules()}'`), map: null };
      },
    },
  };
}
