// npm runs `prepare` when it packs, when it installs from git, and after an install in a checkout.
// Only the first two need a build. Its output goes to stderr, to leave `npm pack --json` readable.
import { execSync } from 'node:child_process';
import { sep } from 'node:path';

const { npm_command: command, INIT_CWD: calledFrom = '' } = process.env;
const isPacking = command === 'pack' || command === 'publish';

if (isPacking || !(calledFrom + sep).startsWith(process.cwd() + sep)) {
  execSync('npm run setup && npm run build', { stdio: ['ignore', 2, 2] });
}
