import { game } from '../core/state/index.ts';
import { actionOf, bindingCode, bindings, type KeyAction } from './bindings.ts';
import { LatchedButtons } from './buttons.ts';
import type { Device } from './device.ts';

/** Steering and boost by the keys that are bound to them, until `signal` aborts. */
export function listenToKeyboard(signal: AbortSignal): Device {
  const keys = new LatchedButtons<string>();
  const isDown = (action: KeyAction): number => Number(bindings[action].some(keys.isDown));

  const onKeyDown = (event: KeyboardEvent): void => {
    // macOS sends no key-up while Command is held, and a shortcut is not steering anyway.
    if (event.metaKey || event.ctrlKey) return keys.releaseAll();
    if (!actionOf(event.code)) return;
    keys.press(bindingCode(event.code));
    // In a menu the key may be held on into flight, but a tap there is the menu's.
    if (game.phase === 'playing') event.preventDefault();
    else keys.settle();
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', (event) => keys.release(bindingCode(event.code)), { signal });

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
