import { MENU_STINGS, MicroSfx } from '../../engine/index.ts';
import { choose, chosen, controlAt } from '../kit/focus.ts';
import { BACK_BUTTON, type Host } from './host.ts';
import { POINTER } from './press-guard.ts';

/** CSS pixels that a finger may slide and still have tapped. */
const TAP_SLOP = 16;

const buttonAt = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest('button') : null;

function soundPress(pressed: HTMLElement): void {
  if (!pressed.closest('.screen')) return;
  if (pressed.matches('[aria-disabled="true"]')) MicroSfx.play(MENU_STINGS.refuse);
  else MicroSfx.play(pressed.matches(BACK_BUTTON) ? MENU_STINGS.back : MENU_STINGS.confirm);
}

/** Browsers make no click of a tap while another finger is down, as the steering thumb is. */
function clickForOtherFingers(admits: (button: HTMLElement, at: number) => boolean): void {
  const starts = new Map<number, { x: number; y: number; at: number }>();
  let hasBeenSeveral = false;

  function onStart({ touches, changedTouches, timeStamp: at }: TouchEvent): void {
    hasBeenSeveral = touches.length > 1;
    if (!hasBeenSeveral) starts.clear();
    for (const { identifier, clientX: x, clientY: y } of changedTouches)
      starts.set(identifier, { x, y, at });
  }

  function onEnd(event: TouchEvent): void {
    for (const { identifier, target, clientX, clientY } of event.changedTouches) {
      const start = starts.get(identifier);
      starts.delete(identifier);
      const button = buttonAt(target);
      if (!hasBeenSeveral || !start || !button || event.defaultPrevented) continue;
      if (Math.hypot(clientX - start.x, clientY - start.y) > TAP_SLOP) continue;
      // In case this browser would click after all.
      if (event.cancelable) event.preventDefault();
      if (admits(button, start.at)) button.click();
    }
  }

  window.addEventListener('touchstart', onStart, { capture: true, passive: true });
  window.addEventListener('touchend', onEnd, { passive: false });
}

/** Lets the mouse, a pen and any finger work the screens. */
export function listenToPointer(host: Host): void {
  const { root, guard } = host;
  const admits = (at: number): boolean => guard.admits({ name: POINTER, at, isOfFlight: true });
  let wentDownAt = 0;

  // Every device ends in a click, which has a count only if a pointer made it.
  function onClick(event: MouseEvent): void {
    const button = buttonAt(event.target);
    if (!button) return;
    if (event.detail > 0 && !admits(wentDownAt)) return event.stopPropagation();
    guard.notePressed(button);
    // It is heard before its effect, which may relabel the button.
    soundPress(button);
  }

  clickForOtherFingers((button, at) => !root.contains(button) || admits(at));
  root.addEventListener('pointerdown', ({ timeStamp }) => (wentDownAt = timeStamp));
  root.addEventListener('click', onClick, { capture: true });
  root.addEventListener('click', () => host.refresh());
  // The boost is the right button, and Windows opens its menu on the release.
  root.addEventListener('contextmenu', (event) => event.preventDefault());
  root.addEventListener('focusin', ({ target }) => {
    const control = controlAt(target);
    if (control && control !== chosen && control.closest('.screen')) choose(control);
  });
  // A pointer with a button down is still steering, not choosing.
  root.addEventListener('pointermove', ({ target, buttons }) => {
    const control = controlAt(target);
    if (buttons === 0 && control !== chosen && control?.closest('.screen')) choose(control);
  });
}
