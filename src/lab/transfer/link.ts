// An effect and its scene in an address: JSON, deflated, in base64url, after `#effect=`.

import { base64ToUint8Array, concatUint8Arrays, uint8ArrayToBase64 } from 'uint8array-extras';
import * as v from 'valibot';
import type { Effect } from '../../gpu/index.ts';
import { SCENE_SCHEMA } from '../work/scene.ts';
import { checkPiece, MAX_BYTES, OVER_THE_LIMIT, type Work } from '../work/work.ts';
import { checkEnvelope, parseJson, VERSION } from './json.ts';

const MARK = '#effect=';
/** Firefox opens no longer address. */
const MAX_LINK_LENGTH = 1_000_000;

const LINK = v.object({
  version: VERSION,
  effect: v.unknown(),
  scene: v.optional(SCENE_SCHEMA, {}),
});

/** Runs bytes through a stream. Returns nothing as soon as they pass the limit, so no link fills the memory. */
async function pipe(
  bytes: BlobPart,
  through: CompressionStream | DecompressionStream,
): Promise<Uint8Array | undefined> {
  const reader = new Blob([bytes]).stream().pipeThrough(through).getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= MAX_BYTES; size += chunks.at(-1)!.length) {
    const { value } = await reader.read();
    if (!value) return concatUint8Arrays(chunks);
    chunks.push(value);
  }
  await reader.cancel();
  return undefined;
}

export const isLink = (text: string): boolean => /^[^\s{]*#effect=/.test(text.trim());

/** A link to the Lab at `address` that opens a work, less its images. Throws if it would be too long. */
export async function writeLink({ effect, scene }: Work, address: string): Promise<string> {
  const json = JSON.stringify({ version: 1, effect, scene });
  const bytes = await pipe(json, new CompressionStream('deflate'));
  if (!bytes || Math.max(json.length / 10, (4 * bytes.length) / 3) > MAX_LINK_LENGTH)
    throw new RangeError('This effect is too large for a link. Export it as a file.');
  return address.replace(/[?#].*/, '') + MARK + uint8ArrayToBase64(bytes, { urlSafe: true });
}

/** The work in a link. Throws, naming the cause. */
export async function readLink(link: string): Promise<Work> {
  const code = link.slice(link.indexOf(MARK) + MARK.length).trim();
  if (code.length > MAX_LINK_LENGTH) throw new RangeError('It is over a million characters long.');
  let bytes: Uint8Array | undefined;
  try {
    bytes = await pipe(base64ToUint8Array(code), new DecompressionStream('deflate'));
  } catch (cause) {
    throw new SyntaxError('It is damaged or cut short. Ask for the whole of it.', { cause });
  }
  if (!bytes) throw new RangeError(`It unpacks to ${OVER_THE_LIMIT}.`);
  const { effect, scene } = checkEnvelope(LINK, parseJson(bytes));
  const work = { effect: effect as Effect, images: {}, scene };
  checkPiece(work);
  return work;
}
