import type { Capture } from '../engine/capture/capture.ts';
import { readCapture } from '../engine/capture/file.ts';
import { RUN_DEF } from './run/schema.ts';

/** The capture in a file, if it is of a run that this build of Starwake can start. */
export function readRunCapture(file: Blob): Promise<Capture> {
  return readCapture(file, { runDef: RUN_DEF });
}
