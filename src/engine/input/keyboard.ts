import { game } from '../core/state/index.ts';
import { LatchedButtons } from './buttons.ts';
import type { Device } from './device.ts';

/** Physical positions, so that the cluster is under the left hand on any layout. */
const KEYS = {
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  boost: ['Space', 'ShiftLeft', 'ShiftRight'],
};
const BOUND = new Set(Object.values(KEYS).flat());

/** Steering by WASD or the arrows, and boost by Space or Shift, until `signal` aborts. */
export function listenToKeyboard(signal: AbortSignal): Device {
  const keys = new LatchedButtons<string>();
  const isDown = (action: keyof typeof KEYS): number => Number(KEYS[action].some(keys.isDown));

  const onKeyDown = (event: KeyboardEvent): void => {
    // macOS sends no key-up while Command is held, and a shortcut is not steering anyway.
    if (event.metaKey || event.ctrlKey) return keys.releaseAll();
    if (!BOUND.has(event.code)) return;
    keys.press(event.code);
    // In a menu the key may be held on into flight, but a tap there is the menu's.
    if (game.phase === 'playing') event.preventDefault();
    else keys.settle();
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', (event) => keys.release(event.code), { signal });

  return {
    read(intent) {
      intent.x += isDown('right') - isDown('left');
      intent.y += isDown('down') - isDown('up');
      intent.boost ||= isDown('boost') === 1;
      keys.settle();
    },
    releaseAll: () => keys.releaseAll(),
  };
}
