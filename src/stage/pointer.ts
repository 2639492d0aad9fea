import { type StageCamera, usableZoom } from './camera.ts';
import type { Mount } from './mount.ts';

/** The mouse, the pen or the first finger. */
export interface StagePointer {
  /** Its place in world units, which follows the camera. At the camera until it is first seen. */
  readonly x: number;
  readonly y: number;
  /** Whether it is over the stage. */
  readonly isInside: boolean;
  /** Whether it is held, from a press that began over the stage. */
  readonly isDown: boolean;
}

/** Follows the pointer on the window, so that it is seen through anything that covers the stage. */
export function watchPointer(mount: Mount, camera: StageCamera, signal: AbortSignal): StagePointer {
  const client = { x: NaN, y: NaN };
  let isPresent = false;
  let isDown = false;

  /** From -0.5 to 0.5 across the canvas, however CSS has scaled it. */
  function locate(): { x: number; y: number } {
    const box = mount.canvas?.getBoundingClientRect();
    if (!box?.width || !box.height) return { x: NaN, y: NaN };
    return {
      x: (client.x - box.left) / box.width - 0.5,
      y: (client.y - box.top) / box.height - 0.5,
    };
  }

  function isInside(): boolean {
    const { x, y } = locate();
    return isPresent && Math.abs(x) <= 0.5 && Math.abs(y) <= 0.5;
  }

  function track(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (event.type === 'pointerout') isPresent = event.relatedTarget !== null;
    else if (event.type === 'pointercancel') isPresent = isDown = false;
    else {
      client.x = event.clientX;
      client.y = event.clientY;
      isPresent = true;
      isDown = event.type === 'pointerdown' ? isInside() : isDown && event.buttons !== 0;
    }
  }

  for (const type of ['down', 'move', 'up', 'cancel', 'out'] as const)
    window.addEventListener(`pointer${type}`, track, { signal, capture: true, passive: true });

  return {
    get x() {
      return camera.x + (locate().x * (mount.canvas?.clientWidth ?? 0) || 0) / usableZoom(camera);
    },
    get y() {
      return camera.y + (locate().y * (mount.canvas?.clientHeight ?? 0) || 0) / usableZoom(camera);
    },
    get isInside() {
      return isInside();
    },
    get isDown() {
      return isDown;
    },
  };
}
