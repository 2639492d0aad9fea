// A track as text: a plane for each of a step's bytes, the axes as changes, deflated, in base64.

import { STEP } from './capture.ts';

/** A browser inflates all that it is handed at once, to as much as a thousand times the size. */
const SLICE_BYTES = 2048;

/**
 * Visits every byte, with its place in the track and in the planes. An axis is stored as a change
 * from the byte at `before` in the track; for a byte that is stored as it is, `before` is negative.
 */
function forEachByte(
  length: number,
  stepBytes: number,
  visit: (inTrack: number, inPlanes: number, before: number) => void,
): void {
  let inPlanes = 0;
  for (let field = 0; field < stepBytes; field++) {
    const isAxis = field === STEP.moveX || field === STEP.moveY;
    for (let at = field; at < length; at += stepBytes)
      visit(at, inPlanes++, isAxis ? at - stepBytes : -1);
  }
}

function sliced(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull: (stream) =>
      at < bytes.length ? stream.enqueue(bytes.subarray(at, (at += SLICE_BYTES))) : stream.close(),
  });
}

/** The text of a track, or of an aim. Each step of either starts with two axes. */
export async function packTrack(track: Int8Array, stepBytes: number): Promise<string> {
  const planes = new Uint8Array(track.length);
  forEachByte(track.length, stepBytes, (at, to, before) => {
    planes[to] = track[at]! - (before < 0 ? 0 : track[before]!);
  });
  const deflated = new Blob([planes]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** The track in a text. It rejects unless that holds exactly `steps`, and never inflates much more. */
export async function unpackTrack(
  text: string,
  steps: number,
  stepBytes: number,
): Promise<Int8Array> {
  const binary = atob(text);
  const deflated = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const planes = new Uint8Array(steps * stepBytes);
  let filled = 0;
  await sliced(deflated)
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeTo(
      new WritableStream({
        write(bytes) {
          // Past the end this throws, which stops the stream.
          planes.set(bytes, filled);
          filled += bytes.length;
        },
      }),
    );
  if (filled < planes.length) throw new RangeError('The track is too short.');

  const track = new Int8Array(planes.length);
  forEachByte(track.length, stepBytes, (at, from, before) => {
    track[at] = planes[from]! + (before < 0 ? 0 : track[before]!);
  });
  return track;
}
