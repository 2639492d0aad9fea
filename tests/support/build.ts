import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** `npm test` always builds first. This lets a plain `vitest` run on a clone that has no build yet. */
export function setup(): void {
  if (!existsSync('dist/types')) execSync('npm run build', { stdio: 'inherit' });
}
