import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { STEP } from '../../src/engine/capture/capture.ts';
import { type Capture, readCapture, writeCapture } from '../../src/engine/index.ts';
import { starwake } from './command.ts';

const folder = mkdtempSync(join(tmpdir(), 'starwake-'));
const path = join(folder, 'run.json');
let capture: Capture;

beforeAll(async () => {
  starwake('sim', '--steps', '600', '--capture', path);
  capture = await readCapture(new Blob([readFileSync(path)]));
});
afterAll(() => rmSync(folder, { recursive: true }));

function replay(text: string) {
  writeFileSync(join(folder, 'edited.json'), text);
  return starwake('replay', join(folder, 'edited.json'));
}

it('a capture of `sim` matches, with status 0', () => {
  expect(starwake('replay', path)).toMatchObject({
    status: 0,
    stdout: 'Matches the capture to its end, at step 600.\n',
  });
});

it('one changed digest is named by its step, with status 1', async () => {
  const digestOfStep500 = 499 * STEP.bytes + STEP.digest;
  const track = capture.track.map((byte, at) => (at === digestOfStep500 ? ~byte : byte));
  expect(replay(await writeCapture({ ...capture, track }))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Differs at step 500: /),
  });
});

it('a missing file is named, and so is one that is no capture, with status 2', () => {
  expect(starwake('replay', 'nowhere.json')).toMatchObject({
    status: 2,
    stderr: 'starwake: nowhere.json: no such file or directory\n',
  });
  expect(starwake('replay', 'package.json')).toMatchObject({
    status: 2,
    stderr: 'starwake: package.json: The file is not a capture.\n',
  });
});

it('another build’s capture is not played, with status 3', async () => {
  expect(replay(await writeCapture({ ...capture, build: 'older' }))).toMatchObject({
    status: 3,
    stdout: '',
    stderr: expect.stringContaining(`from build older, and this is ${capture.build}`),
  });
});
