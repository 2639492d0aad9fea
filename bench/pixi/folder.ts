import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Case } from './side.ts';

/** Configs to compare, and the files of their images and sprite sheets by name. */
export interface Suite {
  cases: Case[];
  files: Record<string, Buffer>;
}

/** A file's name is its path in the folder, which is how a config there would name it. */
export function readFolder(folder: string): Suite {
  const { cases, files }: Suite = { cases: [], files: {} };
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!/\.(json|png|jpe?g|webp)$/i.test(path)) continue;
    const [name, bytes] = [path.replaceAll(sep, '/'), readFileSync(join(folder, path))];
    const json = /\.json$/i.test(name) ? parse(name, bytes) : undefined;
    if (!json || 'frames' in json) files[name] = bytes;
    else if ('lifetime' in json) cases.push({ name, config: json, images: ['puff'] });
  }
  if (cases.length === 0) throw new Error(`There is no config in ${folder}.`);
  return { cases, files };
}

function parse(name: string, bytes: Buffer): object {
  try {
    // The decoder drops a byte-order mark.
    return Object(JSON.parse(new TextDecoder().decode(bytes))) as object;
  } catch (cause) {
    throw new SyntaxError(`${name} is not JSON: ${(cause as Error).message}`, { cause });
  }
}
