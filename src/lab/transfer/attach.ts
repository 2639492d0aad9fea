import {
  type LabImage,
  namesGiven,
  namesMissing,
  namesUsed,
  renameImages,
} from '../work/images.ts';
import type { Piece } from '../work/work.ts';
import type { Reading } from './file.ts';

/** A file that has been read. */
export type Read = Reading & { name: string };

/** A file's name or path, less its folder and its ending. */
export const stemOf = (name: string): string => name.replace(/^.*[/\\]|\.\w+$/g, '');
const isSameFile = (a: string, b: string): boolean =>
  stemOf(a).toLowerCase() === stemOf(b).toLowerCase();

/** A piece with more images. Each fills the missing one of its name, or else the only one left. */
export function withImages(piece: Piece, files: readonly Read[]): Piece {
  const images = new Map(Object.entries(piece.images));
  let { effect } = piece;
  for (const file of files) if (file.kind === 'image') images.set(file.name, file.image);
  for (const file of files) {
    if (file.kind !== 'sheet') continue;
    const wanted = file.imageName ?? file.name;
    const name = [...images.keys()].find((each) => isSameFile(each, wanted));
    if (!name)
      throw new Error(`${file.name} is a sprite sheet: bring it with its image, ${wanted}.`);
    images.set(name, { src: images.get(name)!.src, sheet: file.sheet });
  }
  const all: Record<string, LabImage> = Object.fromEntries(images);
  const missing = namesMissing(effect, all);
  const used = namesUsed(effect);
  const spare = namesGiven(all).filter(
    (name) => !used.includes(name) && !Object.hasOwn(piece.images, name),
  );
  const isOnlyPair = missing.length === 1 && spare.length === 1;
  effect = renameImages(effect, (name) =>
    missing.includes(name)
      ? (spare.find((each) => isOnlyPair || isSameFile(each, name)) ?? name)
      : name,
  );
  return { effect, images: all };
}
