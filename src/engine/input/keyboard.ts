import { game } from '../core/state/index.ts';
import { actionOf, bindings, type KeyAction } from './bindings.ts';
import type { Device } from './device.ts';
import { LatchedButtons } from './latched-buttons.ts';
import { type Button, buttonBits } from './own-buttons.ts';

/** Whether a key went to one of the page's fields, which may be inside a shadow root. */
function isForField(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Partial<Element> | undefined;
  return target?.matches?.('input, select, textarea, :read-write') ?? false;
}

/** Steering, boost and the game's own buttons, by the keys that are bound to them, until `signal` aborts. */
export function listenToKeyboard(signal: AbortSignal): Device {
  const keys = new LatchedButtons<string>();
  const isBindingDown = (code: string): boolean =>
    keys.isDown(code) || (code === 'ShiftLeft' && keys.isDown('ShiftRight'));
  const isDown = (action: KeyAction): number => Number(bindings[action].some(isBindingDown));
  const holds = ({ name }: Button): boolean => isDown(name as KeyAction) === 1;

  const onKeyDown = (event: KeyboardEvent): void => {
    // macOS sends no key-up while Command is held.
    if (event.metaKey) return keys.releaseAll();
    const isShortcut = event.ctrlKey && !keys.isDown(event.code);
    if (isShortcut || !actionOf(event.code) || isForField(event)) return;
    keys.press(event.code);
    // In a menu the key may be held on into flight, but a tap there is the menu's.
    if (game.phase === 'playing') event.preventDefault();
    else keys.markSeen();
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  // Captured, so that a field which keeps its events to itself cannot leave a key down.
  window.addEventListener('keyup', (event) => keys.release(event.code), { signal, capture: true });

  return {
    read(intent) {
      intent.x = isDown('right') - isDown('left');
      intent.y = isDown('down') - isDown('up');
      intent.boost = isDown('boost') === 1;
      intent.buttons = buttonBits(holds);
      keys.markSeen();
    },
    releaseAll: () => keys.releaseAll(),
  };
}
