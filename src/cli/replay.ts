import { createReadStream } from 'node:fs';
import { blob } from 'node:stream/consumers';
import { type Capture, CAPTURE_LIMITS } from '../engine/capture/capture.ts';
import { CaptureError } from '../engine/capture/file.ts';
import { initPhysics } from '../engine/physics/index.ts';
import { checkCapture } from '../engine/run/replay.ts';
import { setRules } from '../engine/run/rules.ts';
import { readRunCapture } from '../game/capture.ts';
import { STARWAKE } from '../game/rules.ts';
import { describeFailure } from './failure.ts';

/** The exit statuses of `starwake replay`. */
export const EXIT_STATUS = { matched: 0, differs: 1, unreadable: 2, otherBuild: 3 };

async function read(path: string): Promise<Capture | undefined> {
  try {
    // One byte past the limit is enough to be refused.
    const file = await blob(createReadStream(path, { end: CAPTURE_LIMITS.bytes }));
    return await readRunCapture(file as Blob);
  } catch (error) {
    console.error(`starwake: ${describeFailure(path, error)}`);
    const isForeign = error instanceof CaptureError && error.fault === 'other build';
    process.exitCode = isForeign ? EXIT_STATUS.otherBuild : EXIT_STATUS.unreadable;
    return undefined;
  }
}

/** Runs the capture in a file again, and prints whether it came out the same. */
export async function replay(path: string): Promise<void> {
  const capture = await read(path);
  if (!capture) return;
  await initPhysics();
  setRules(STARWAKE);
  const { outcome, summary, error } = checkCapture(capture);
  console.log(summary);
  if (outcome === 'threw') console.error(error);
  process.exitCode = outcome === 'matched' ? EXIT_STATUS.matched : EXIT_STATUS.differs;
}
