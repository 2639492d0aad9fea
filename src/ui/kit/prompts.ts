// Pictures of keys and buttons. Each is made for every device, and the style sheet shows the one last used.

import {
  bindings,
  type DeviceKind,
  type KeyAction,
  keyLabel,
  PAD_LAYOUT,
  padBindings,
  type PadPlace,
} from '../../engine/index.ts';
import { glyph } from '../art/icons/glyph.ts';
import { type Child, decorative, html, withAttributes } from './dom.ts';
import { isFaceButton, padLegend } from './pad-labels.ts';
import { keyOfShortcut } from './shortcut-keys.ts';

/** A key, by its physical code, and a pad's button that press a control wherever the choice is. */
export interface Shortcut {
  key?: string;
  pad?: PadPlace;
}

/** Only a reminder: these press whichever control is chosen. */
export const CONFIRM: Shortcut = { key: 'Enter', pad: 'south' };

/** Leaves a screen. */
export const BACK: Shortcut = { key: 'Escape', pad: 'east' };

/** The picture of a key or a button. It is never translated: the key still says what it says. */
function keycap(data: Record<string, string>): HTMLElement {
  return relabel(withAttributes(html('kbd', 'keycap'), { ...data, translate: 'no' }));
}

/** Writes on a cap the key or the button that it stands for now. An action's is the first that it has. */
function relabel(cap: HTMLElement): HTMLElement {
  const { code, action, padPlace, padAction } = cap.dataset;
  if (code) cap.textContent = keyLabel(keyOfShortcut(code));
  else if (action) cap.textContent = keyLabel(bindings[action as KeyAction][0]!);
  else {
    const button = padAction
      ? padBindings[padAction as KeyAction][0]!
      : PAD_LAYOUT[padPlace as PadPlace];
    cap.replaceChildren(padLegend(button));
    cap.classList.toggle('is-face', isFaceButton(button));
  }
  return cap;
}

function announceShortcut(control: HTMLElement): void {
  control.setAttribute('aria-keyshortcuts', keyLabel(keyOfShortcut(control.dataset.key!)));
}

/** Brings the caps under `root` up to date, after a change of bindings or of the known layout. */
export function relabelKeys(root: HTMLElement): void {
  root.querySelectorAll<HTMLElement>('.keycap').forEach(relabel);
  root.querySelectorAll<HTMLElement>('[data-key]').forEach(announceShortcut);
}

const codeCap = (code: string): HTMLElement => keycap({ 'data-code': code });
const actionCap = (action: KeyAction): HTMLElement => keycap({ 'data-action': action });
const padCap = (place: PadPlace): HTMLElement => keycap({ 'data-pad-place': place });
const padActionCap = (action: KeyAction): HTMLElement => keycap({ 'data-pad-action': action });

/** Shows an element only while one of these devices was the last used. */
export function onlyFor<Target extends Element>(element: Target, ...kinds: DeviceKind[]): Target {
  return withAttributes(element, { 'data-for': kinds.join(' ') });
}

/** Gives a control a shortcut, and appends its prompt. Of controls that share one, the nearest is pressed. */
export function withShortcut<Target extends HTMLElement>(
  control: Target,
  shortcut: Shortcut,
): Target {
  const { key, pad } = shortcut;
  const caps = [
    ...(key ? [onlyFor(codeCap(key), 'keyboard', 'mouse')] : []),
    ...(pad ? [onlyFor(padCap(pad), 'gamepad')] : []),
  ];
  control.append(...caps.map(decorative));
  if (shortcut === CONFIRM) {
    for (const cap of caps) cap.classList.add('is-confirm');
    return control;
  }
  if (key) announceShortcut(withAttributes(control, { 'data-key': key }));
  if (pad) control.dataset.pad = pad;
  return control;
}

const note = (text: string): HTMLElement => html('span', 'way-note', text);

const WAYS = {
  fly: () => ({
    keyboard: (['up', 'left', 'down', 'right'] as const).map(actionCap),
    mouse: [glyph('mouseLeft'), note('Hold and point')],
    touch: [glyph('stick'), note('Drag a thumb')],
    gamepad: [glyph('stick'), note('Left stick')],
  }),
  boost: () => ({
    keyboard: [actionCap('boost')],
    mouse: [glyph('mouseRight'), note('Right button')],
    touch: [glyph('thumb'), note('Second thumb')],
    gamepad: [padActionCap('boost')],
  }),
  pause: () => ({
    keyboard: [codeCap('Escape')],
    mouse: [glyph('pause')],
    touch: [glyph('pause')],
    gamepad: [padActionCap('pause')],
  }),
} satisfies Record<string, () => Record<DeviceKind, Child[]>>;

/** How to do something in flight, on the device last used and with the player's own keys. */
export function howTo(act: keyof typeof WAYS): HTMLElement[] {
  return Object.entries(WAYS[act]()).map(([kind, parts]) =>
    onlyFor(html('span', 'way', ...parts), kind as DeviceKind),
  );
}
