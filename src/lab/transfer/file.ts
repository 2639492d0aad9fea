// The files that the Lab reads and writes.

import * as v from 'valibot';
import type { Effect } from '../../gpu/index.ts';
import { messageOf } from '../../stage/errors.ts';
import { parseSheet } from '../../stage/images/sprite-sheet.ts';
import { fromPixiEmitter, isPixiEmitter } from '../../stage/pixi/index.ts';
import { IMAGE_SCHEMA, type LabImage, measure, namesGiven, toImage } from '../work/images.ts';
import { checkPiece, MAX_BYTES, OVER_THE_LIMIT, type Piece, toJson } from '../work/work.ts';
import { checkEnvelope, formatJson, parseJson, VERSION } from './json.ts';

const WITH_IMAGES = v.strictObject({
  version: VERSION,
  effect: v.unknown(),
  images: v.record(v.string(), IMAGE_SCHEMA),
});

/** What a file turned out to be. */
export type Reading =
  | { kind: 'effect' | 'pixi'; piece: Piece }
  | { kind: 'image'; image: LabImage }
  | { kind: 'sheet'; sheet: LabImage['sheet']; imageName: string | undefined };

/** Runs a check whose error may be only a phrase, and throws that as a sentence after `lead`. */
function explain<Result>(lead: string, check: () => Result): Result {
  try {
    return check();
  } catch (cause) {
    throw new TypeError(`${lead}: ${messageOf(cause).replace(/^I/, 'i').replace(/\.?$/, '.')}`, {
      cause,
    });
  }
}

function checkImage(name: string, image: LabImage): void {
  explain(`Its image “${name.slice(0, 60)}” is refused`, () => {
    measure(image);
    namesGiven({ [name]: image });
  });
}

function readJson(json: unknown): Reading {
  const has = (key: string): boolean => Object.hasOwn(Object(json), key);
  if (has('emitters')) return { kind: 'effect', piece: { effect: json as Effect, images: {} } };
  if (has('effect')) {
    checkEnvelope(WITH_IMAGES, json);
    const { effect, images } = json as Piece;
    for (const [name, image] of Object.entries(images))
      checkImage(name, checkEnvelope(IMAGE_SCHEMA, image));
    return { kind: 'effect', piece: { effect, images } };
  }
  if (isPixiEmitter(json))
    return { kind: 'pixi', piece: { effect: fromPixiEmitter(json), images: {} } };
  if (has('frames')) {
    const { meta } = explain('It is refused', () => parseSheet(json));
    return { kind: 'sheet', sheet: Object(json), imageName: meta.image };
  }
  throw new TypeError('It is JSON, but not an effect, a Pixi emitter or a sprite sheet.');
}

/** Reads a file by what is in it, whatever its name. Throws, naming the cause. */
export async function readFile(file: Blob): Promise<Reading> {
  if (file.size > MAX_BYTES)
    throw new RangeError(`It is ${Math.ceil(file.size / 1e5) / 10} MB, ${OVER_THE_LIMIT}.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const image = toImage(bytes);
  if (image) return { kind: 'image', image };
  const reading = readJson(parseJson(bytes));
  if ('piece' in reading) checkPiece(reading.piece);
  return reading;
}

/** The text of a piece's file. It is indented, unless that would take it over the limit. */
export function writeFile(piece: Piece): string {
  const text = `${formatJson(toJson(piece))}\n`;
  return new Blob([text]).size > MAX_BYTES ? JSON.stringify(toJson(piece)) : text;
}
