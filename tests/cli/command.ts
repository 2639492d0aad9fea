import { spawnSync } from 'node:child_process';
import manifest from '../../package.json' with { type: 'json' };

/** Runs the built command to its end. */
export function starwake(...args: string[]) {
  return spawnSync(process.execPath, [manifest.bin.starwake, ...args], {
    encoding: 'utf8',
    timeout: 55_000,
  });
}
