import * as v from 'valibot';
import { BUILD_ID } from '../core/config/index.ts';
import { validate } from '../core/misuse.ts';
import type { RunDef } from '../core/state/index.ts';
import { AIM_BYTES, type Capture, CAPTURE_LIMITS, STEP } from './capture.ts';
import { packTrack, unpackTrack } from './track.ts';

/** Why a file was refused. */
export type CaptureFault = 'too large' | 'wrong kind' | 'cut short' | 'other build' | 'damaged';

/** A refusal of a file as a capture. Its message is for the player. */
export class CaptureError extends Error {
  override readonly name = 'CaptureError';
  readonly fault: CaptureFault;

  constructor(fault: CaptureFault, message: string) {
    super(message);
    this.fault = fault;
  }
}

/** What a reader of captures accepts. */
export interface CaptureTerms {
  /** The definitions that the rules can start. By default, anything with a seed. */
  runDef?: v.GenericSchema<unknown, RunDef>;
  /** By default, `BUILD_ID`. */
  build?: string;
}

const FORMAT = 'starwake-capture';
/** Enough of an issue's message to explain it. The rest may be megabytes of the file. */
const DETAIL_LENGTH = 160;

const ANY_RUN_DEF = v.looseObject({ seed: v.string() });
const HASH = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/));
const STEPS = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(CAPTURE_LIMITS.steps, 'a capture holds at most 10 hours'),
);
const COMMAND = v.object({
  at: STEPS,
  name: v.pipe(v.string(), v.maxLength(CAPTURE_LIMITS.commandName)),
  value: v.pipe(v.number(), v.finite()),
});

/** The two fields that every build's captures share. */
const KIND = v.object({ format: v.literal(FORMAT) });
const BUILD = v.object({ build: v.pipe(v.string(), v.regex(/^[ -~]{1,64}$/)) });

const BODY = v.pipe(
  v.object({
    steps: STEPS,
    threw: v.boolean(),
    cut: v.optional(v.picklist(['steps', 'commands'])),
    commands: v.pipe(v.array(COMMAND), v.maxLength(CAPTURE_LIMITS.commands)),
    hashes: v.array(HASH),
    endHash: v.optional(HASH),
    track: v.string(),
    aim: v.optional(v.string()),
  }),
  v.check(
    ({ commands, steps }) => commands.every(({ at }, i) => at <= (commands[i + 1]?.at ?? steps)),
    'its commands are out of order',
  ),
);

const damaged = (detail: string): CaptureError =>
  new CaptureError('damaged', `The capture is damaged: ${detail.slice(0, DETAIL_LENGTH)}.`);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.slice(0, 200).includes(`"${FORMAT}"`)) return undefined;
    throw new CaptureError('cut short', 'The capture is cut short, or is no longer valid JSON.');
  }
}

function parsePart<Part>(schema: v.GenericSchema<unknown, Part>, json: unknown): Part {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (success) return output;
  throw damaged([v.getDotPath(issues[0]), issues[0].message].filter(Boolean).join(': '));
}

/** A capture as the text of a JSON file. */
export async function writeCapture(capture: Capture): Promise<string> {
  validate(capture?.track instanceof Int8Array, 'writeCapture takes a capture, from getCapture().');
  const { track, aim, ...rest } = capture;
  const steps = track.length / STEP.bytes;
  const packed = {
    track: await packTrack(track, STEP.bytes),
    aim: aim && (await packTrack(aim, AIM_BYTES)),
  };
  return `${JSON.stringify({ format: FORMAT, steps, ...rest, ...packed })}\n`;
}

/** The capture in a file. It rejects with a `CaptureError` unless this build can play it. */
export async function readCapture(file: Blob, terms: CaptureTerms = {}): Promise<Capture> {
  validate(typeof file?.text === 'function', 'readCapture takes a File, or new Blob([text]).');
  if (file.size > CAPTURE_LIMITS.bytes)
    throw new CaptureError('too large', 'The file is over 10 MB, the limit for a capture.');
  // Decoding drops a byte-order mark.
  const json = parseJson(new TextDecoder().decode(await file.arrayBuffer()));
  if (!v.is(KIND, json)) throw new CaptureError('wrong kind', 'The file is not a capture.');

  const { build } = parsePart(BUILD, json);
  const ownBuild = terms.build ?? BUILD_ID;
  if (build !== ownBuild) {
    const message = `The capture is from build ${build}, and this is ${ownBuild}. Only the build that made it can play it.`;
    throw new CaptureError('other build', message);
  }

  const { runDef } = parsePart(v.object({ runDef: terms.runDef ?? ANY_RUN_DEF }), json);
  const { steps, track, aim, ...rest } = parsePart(BODY, json);
  const unpack = (text: string, stepBytes: number): Promise<Int8Array> =>
    unpackTrack(text, steps, stepBytes).catch(() => {
      throw damaged(`its track does not hold ${steps} steps`);
    });
  const capture: Capture = { build, runDef, ...rest, track: await unpack(track, STEP.bytes) };
  if (aim !== undefined) capture.aim = await unpack(aim, AIM_BYTES);
  return capture;
}
