import { type Capture, readCapture } from '../engine/index.ts';
import { RUN_DEF } from './run-def.ts';

/** The capture in a file, if it is of a run that this build of Starwake can start. */
export function readRunCapture(file: Blob): Promise<Capture> {
  return readCapture(file, { runDef: RUN_DEF });
}
