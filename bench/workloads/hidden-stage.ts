import type { BackendName } from '../../src/gpu/index.ts';
import { createStage, type Stage } from '../../src/stage/index.ts';
import { HEIGHT, WIDTH } from './scene.ts';

/** A manual stage on the high tier. It is not shown, so compositing is left out. */
export function openStage(
  backend: BackendName,
  { width, height } = { width: WIDTH, height: HEIGHT },
): Promise<Stage> {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = `position:relative;width:${width}px;height:${height}px;visibility:hidden`;
  return createStage(element, { backend, tier: 'high', manual: true, pixelRatio: 1 });
}
