import { constants } from 'node:fs';
import { access, chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describeFailure } from './failure.ts';

/** Writes a file's new contents. */
export type Save = (contents: string) => Promise<void>;

/** Writes beside the file and then renames, so that a failure leaves the old contents whole. */
async function replace(path: string, contents: string, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.starwake-${crypto.randomUUID()}.tmp`);
  try {
    await writeFile(draft, contents, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

async function prepare(path: string): Promise<Save> {
  const old = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (old?.isDirectory() || /(^|[/\\])$/.test(path)) throw new Error('not the name of a file');
  if (old) await access(path, constants.W_OK);
  // A pipe or a device has no contents to keep, and must not be renamed over.
  if (old && !old.isFile()) return (contents) => writeFile(path, contents);
  const target = old ? await realpath(path) : path;
  await access(dirname(target), constants.W_OK);
  return (contents) => replace(target, contents, old?.mode);
}

/** Checks now that a file can be written, and returns what writes it later, whole or not at all. */
export async function reserveFile(path: string): Promise<Save> {
  const fail = (error: unknown): never => {
    throw new Error(describeFailure(path, error));
  };
  const save = await prepare(path).catch(fail);
  return (contents) => save(contents).catch(fail);
}
