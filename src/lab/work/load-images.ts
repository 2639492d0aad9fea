import { createFrame } from '../../gpu/index.ts';
import type { Stage } from '../../stage/index.ts';
import { bytesOf, type LabImages } from './images.ts';

/** Images as `stage.load` takes them. They go as Blobs, since a strict policy refuses to fetch a data: URL. */
export const toSources = (images: LabImages): Parameters<Stage['load']>[0] =>
  Object.fromEntries(
    Object.entries(images).map(([name, image]) => [
      name,
      { ...image, src: new Blob([bytesOf(image)]) },
    ]),
  );

/** Rejects, naming the cause, unless these images can be decoded and fit an atlas. */
export async function checkLoads(images: LabImages): Promise<void> {
  const { Loader } = await import('../../stage/images/loader.ts');
  await new Loader(createFrame().images, new AbortController().signal).load(toSources(images));
}
