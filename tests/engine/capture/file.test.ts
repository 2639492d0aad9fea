import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { HASH_INTERVAL, STEP } from '../../../src/engine/capture/capture.ts';
import {
  type Capture,
  CAPTURE_LIMITS,
  CaptureError,
  checkCapture,
  game,
  getCapture,
  hashState,
  mulberry32,
  readCapture,
  sendCommand,
  setInputSource,
  setSteering,
  writeCapture,
} from '../../../src/engine/index.ts';
import { readRunCapture } from '../../../src/game/capture.ts';
import { SEEDED, startRun } from '../support.ts';

/** A run on a wandering stick that jitters by up to a tenth of its reach, each way, at every step. */
function record(seconds: number): Capture {
  const display = startRun();
  const rng = mulberry32(1);
  const jitter = () => (rng() - 0.5) / 5;
  setInputSource({
    sample(input) {
      setSteering(input, Math.cos(game.time) + jitter(), Math.sin(1.7 * game.time) + jitter());
      if (rng() < 0.02) input.boost = !input.boost;
    },
  });
  for (let played = 0; played < seconds; played += 5) {
    display.play(5);
    sendCommand('card', 1);
  }
  return getCapture()!;
}

let capture: Capture;
let text: string;

beforeAll(async () => void (text = await writeCapture((capture = record(10)))));

const read = (content: BlobPart) => readRunCapture(new Blob([content]));
const edited = (changes: object) => JSON.stringify({ ...JSON.parse(text), ...changes });

it('15 minutes on a noisy stick take under 200 kB, and replay from the file', async () => {
  const file = new Blob([await writeCapture(record(15 * 60))]);
  expect(file.size).toBeLessThan(200_000);
  expect(checkCapture(await readCapture(file))).toMatchObject({ outcome: 'matched', step: 54_000 });
});

it('the longest capture fits the limit, even if nothing in it can be compressed', async () => {
  const rng = mulberry32(2);
  const { steps, commands, commandName } = CAPTURE_LIMITS;
  const track = new Int8Array(steps * STEP.bytes).map(
    (_, at) => rng() * (at % STEP.bytes === STEP.boost ? 2 : 256),
  );
  const command = { at: steps, name: 'x'.repeat(commandName), value: 1000 };
  const longest = {
    ...capture,
    track,
    commands: Array(commands).fill(command),
    hashes: Array(steps / HASH_INTERVAL + 1).fill('01234567'),
  };
  expect(
    Buffer.compare(
      new Uint8Array((await read(await writeCapture(longest))).track.buffer),
      new Uint8Array(track.buffer),
    ),
  ).toBe(0);
});

it.each<[string, () => string]>([
  ['as it was written', () => text],
  ['with a byte-order mark', () => `\uFEFF${text}`],
  [
    'indented, with CRLF',
    () => JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n'),
  ],
])('a file %s gives the capture back', async (_, content) => {
  expect(await read(content())).toEqual(capture);
});

it.each<[string, () => BlobPart, string, RegExp]>([
  ['an empty file', () => '', 'wrong kind', /not a capture/],
  ['a picture', () => new Uint8Array([137, 80, 78, 71, 0, 255]), 'wrong kind', /not a capture/],
  ['other JSON', () => '{"version":1,"salvage":5}', 'wrong kind', /not a capture/],
  ['half a capture', () => text.slice(0, text.length / 2), 'cut short', /cut short/],
  ['a file over the limit', () => text.padEnd(CAPTURE_LIMITS.bytes + 1), 'too large', /10 MB/],
  ['over ten hours', () => edited({ steps: CAPTURE_LIMITS.steps + 1 }), 'damaged', /10 hours/],
  ['a track of fewer steps', () => edited({ steps: 601 }), 'damaged', /601 steps/],
  ['an unknown hull', () => edited({ runDef: { seed: '', hull: 'x' } }), 'damaged', /runDef\.hull/],
  ['a command past the end', () => edited({ steps: 1 }), 'damaged', /out of order/],
  ['another build’s, in any shape', () => edited({ build: 'abc', track: 7 }), 'other build', /abc/],
])('%s is refused, with the cause', async (_, content, fault, message) => {
  await expect(read(content())).rejects.toMatchObject({
    fault,
    message: expect.stringMatching(message),
  });
});

it('a track that would inflate to gigabytes is refused', async () => {
  // Flushed blocks can be repeated as they are: 4 GB of zeros, from 4 MB.
  const block = deflateSync(Buffer.alloc(2 ** 22), { finishFlush: 3 });
  const bomb = Buffer.concat([block, ...Array(1000).fill(block.subarray(2))]);
  const before = process.memoryUsage.rss();
  await expect(read(edited({ track: bomb.toString('base64') }))).rejects.toThrow(/600 steps/);
  expect(process.memoryUsage.rss() - before).toBeLessThan(500e6);
});

it('any file gives a capture that plays to a verdict, or a short refusal', async () => {
  const fields = Object.keys(JSON.parse(text));
  const value = fc.oneof(fc.jsonValue(), fc.nat(700), fc.base64String());
  const files = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json(),
    fc.nat(text.length).map((length) => text.slice(0, length)),
    fc
      .tuple(fc.nat(text.length), fc.string({ maxLength: 2 }))
      .map(([at, part]) => text.slice(0, at) + part + text.slice(at + 1)),
    fc.dictionary(fc.constantFrom(...fields), value, { maxKeys: 2 }).map(edited),
  );
  await fc.assert(
    fc.asyncProperty(files, async (content) => {
      const running = hashState();
      const result = await read(content).catch((error: Error) => error);
      expect(hashState()).toBe(running);
      if (result instanceof Error) {
        expect(result).toBeInstanceOf(CaptureError);
        expect(result.message.length).toBeLessThan(250);
      } else expect(checkCapture(result).outcome).not.toBe('threw');
    }),
    SEEDED,
  );
});
