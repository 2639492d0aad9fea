import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { starwake } from './command.ts';

let folder: string;
let file: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'starwake-output-'));
  file = join(folder, 'run.json');
  writeFileSync(file, 'the old capture', { mode: 0o600 });
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Runs a line of shell, in which `starwake` is the command and `$1` the file. */
function inShell(line: string) {
  const command = `starwake() { "$0" ${manifest.bin.starwake} "$@"; }`;
  return spawnSync('sh', ['-c', `${command}; ${line}`, process.execPath, file], {
    encoding: 'utf8',
  });
}

it.each([
  ['missing/run.json', 'no such file or directory'],
  ['missing/', 'not the name of a file'],
  ['.', 'not the name of a file'],
])('--capture %s is refused before the run', (name, reason) => {
  const path = join(folder, name);
  expect(starwake('sim', '--steps', '10', '--capture', path)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `starwake: ${path}: ${reason}\n`,
  });
});

describe.skipIf(process.platform === 'win32')('on Unix', () => {
  it('a capture that does not fit leaves the old file whole, and nothing beside it', () => {
    // The limit on a file's size stands in for a full disk: the first block is written, and no more.
    expect(inShell('ulimit -f 1; starwake sim --steps 1200 --capture "$1"')).toMatchObject({
      status: 1,
      stderr: `starwake: ${file}: file too large\n`,
    });
    expect(readFileSync(file, 'utf8')).toBe('the old capture');
    expect(readdirSync(folder)).toEqual(['run.json']);
  });

  it('a capture goes through a link, and keeps the old file’s permissions', () => {
    const link = join(folder, 'latest.json');
    symlinkSync(file, link);
    expect(starwake('sim', '--steps', '10', '--capture', link).status).toBe(0);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(starwake('replay', file).status).toBe(0);
  });

  it('a capture goes into a pipe, which stays one', () => {
    const { status } = inShell(
      'mkfifo "$1.pipe"; cat "$1.pipe" > "$1" & starwake sim --steps 10 --capture "$1.pipe" && wait',
    );
    expect(status).toBe(0);
    expect(statSync(`${file}.pipe`).isFIFO()).toBe(true);
    expect(starwake('replay', file).status).toBe(0);
  });

  it('a reader that leaves early is no failure', () => {
    expect(inShell('(starwake sim --steps 10; echo $? >&2) | true').stderr).toBe('0\n');
  });
});

it
  .runIf(existsSync('/dev/full'))
  .each([
    'sim --steps 10 --json',
    'sim --steps 10 --capture "$1" > "$1.out"; starwake replay "$1"',
    '--version',
  ])('output that is lost gives status 1: %s', (line) => {
  expect(inShell(`starwake ${line} > /dev/full`)).toMatchObject({
    status: 1,
    stderr: 'starwake: standard output: no space left on device\n',
  });
});
