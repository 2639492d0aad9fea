import { defineEffect, type Effect } from '../../gpu/index.ts';
import type { LabImages } from './images.ts';
import { type Scene, sceneFor } from './scene.ts';

/** Of a file that is read, and so of all that is written. */
export const MAX_BYTES = 20_000_000;
export const OVER_THE_LIMIT = 'over the limit of 20 MB';

/** An effect with its images: what a file holds. */
export interface Piece {
  readonly effect: Effect;
  readonly images: LabImages;
}

/** What is open in the Lab. It is never changed in place. */
export interface Work extends Piece {
  /** Its key among the drafts. One from the gallery has none until it is edited. */
  readonly id?: string;
  readonly scene: Scene;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const titleOf = ({ effect }: Piece): string => effect.name ?? 'effect';

/** The index of the emitter that makes the most particles, whose edits are the easiest to see. */
export function busiestEmitterOf({ effect }: Piece): number {
  const counts = effect.emitters.map(({ rate = 0, perDistance = 0, bursts = [] }) =>
    bursts.reduce(
      (sum, { count }) => sum + (count === 'pixels' ? 1e4 : count),
      rate + 300 * perDistance,
    ),
  );
  return counts.indexOf(Math.max(...counts));
}

/** A piece in a scene that suits it. */
export function toWork(effect: Effect, images: LabImages = {}): Work {
  return { effect, images, scene: sceneFor(effect) };
}

/** What its file holds: the effect alone, unless it has images. */
export function toJson({ effect, images }: Piece): object {
  return Object.keys(images).length > 0 ? { version: 1, effect, images } : effect;
}

/** The bytes of its file, with no spaces. Images are counted and not copied, as every edit asks. */
function sizeOf({ effect, images }: Piece): number {
  const all = Object.entries(images);
  const bare = Object.fromEntries(all.map(([name, image]) => [name, { ...image, src: '' }]));
  const rest = new TextEncoder().encode(JSON.stringify(toJson({ effect, images: bare })));
  return all.reduce((sum, [, { src }]) => sum + src.length, rest.length);
}

/** Throws, naming the cause, unless a piece can be played, and exported as a file that imports again. */
export function checkPiece(piece: Piece): void {
  defineEffect(piece.effect);
  if (sizeOf(piece) > MAX_BYTES)
    throw new RangeError(`With its images, the effect’s file would be ${OVER_THE_LIMIT}.`);
}
