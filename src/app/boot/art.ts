import { sprites, url } from 'virtual:atlas';
import type { Atlas } from '../../view/art/atlas.ts';

let loading: Promise<Atlas> | undefined;

async function download(): Promise<Atlas> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the art's file answered ${response.status}`);
  const image = await createImageBitmap(await response.blob(), { premultiplyAlpha: 'premultiply' });
  return { sprites, image };
}

/** The sprites that the build has baked. They are fetched once, and decoded off the main thread. */
export function loadAtlas(): Promise<Atlas> {
  return (loading ??= download());
}
