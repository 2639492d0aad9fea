// Pictures of keys and buttons. Each is made for every device, and the style sheet shows the one last used.

import { bindings, type KeyAction } from '../../engine/input/bindings.ts';
import type { PadButton } from '../../engine/input/gamepad.ts';
import { keyLabel } from '../../engine/input/key-labels.ts';
import type { DeviceKind } from '../../engine/input/last-device.ts';
import { icon } from '../art/icons/index.ts';
import { type Child, decorative, html, svg, withAttributes } from './dom.ts';

/** A key, by its physical code, and a pad's button that press a control wherever the choice is. */
export interface Shortcut {
  key?: string;
  pad?: PadButton;
}

/** Only a reminder: these press whichever control is chosen. */
export const CONFIRM: Shortcut = { key: 'Enter', pad: 'south' };

/** Leaves a screen. */
export const BACK: Shortcut = { key: 'Escape', pad: 'east' };

const FACES = { north: [12, 4.5], east: [19.5, 12], south: [12, 19.5], west: [4.5, 12] };
const PAD_LEGENDS: Partial<Record<PadButton, string>> = {
  leftBumper: 'LB',
  rightBumper: 'RB',
  boost: 'RT',
  start: 'Start',
};

/** The picture of a key. */
function keycap(legend: Child): HTMLElement {
  return html('kbd', 'keycap', legend);
}

/** Writes on a cap the key that it stands for now: a code's, or the first that an action has. */
function relabel(cap: HTMLElement): HTMLElement {
  const { code, action } = cap.dataset;
  cap.textContent = keyLabel(code ?? bindings[action as KeyAction][0]!);
  return cap;
}

/** Brings the caps under `root` up to date, after a change of bindings or of the known layout. */
export function relabelKeys(root: HTMLElement): void {
  root.querySelectorAll<HTMLElement>('kbd[data-code], kbd[data-action]').forEach(relabel);
}

const codeCap = (code: string): HTMLElement =>
  relabel(withAttributes(keycap(''), { 'data-code': code }));

const actionCap = (action: KeyAction): HTMLElement =>
  relabel(withAttributes(keycap(''), { 'data-action': action }));

/** A face button is shown by its place among the four, which is true of every maker's pad. */
function padCap(button: PadButton): HTMLElement {
  if (!(button in FACES)) return keycap(PAD_LEGENDS[button] ?? button);
  const dots = Object.entries(FACES).map(([name, [x, y]]) =>
    svg('circle', { cx: `${x}`, cy: `${y}`, r: '4', class: name === button ? 'is-filled' : '' }),
  );
  return html('kbd', 'keycap is-face', svg('svg', { viewBox: '0 0 24 24' }, ...dots));
}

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
  if (key) withAttributes(control, { 'data-key': key, 'aria-keyshortcuts': keyLabel(key) });
  if (pad) control.dataset.pad = pad;
  return control;
}

const note = (text: string): HTMLElement => html('span', 'way-note', text);

const WAYS = {
  fly: () => ({
    keyboard: (['up', 'left', 'down', 'right'] as const).map(actionCap),
    mouse: [icon('mouseLeft'), note('Hold and point')],
    touch: [icon('stick'), note('Drag a thumb')],
    gamepad: [icon('stick'), note('Left stick')],
  }),
  boost: () => ({
    keyboard: [actionCap('boost')],
    mouse: [icon('mouseRight'), note('Right button')],
    touch: [icon('thumb'), note('Second thumb')],
    gamepad: [padCap('boost')],
  }),
  pause: () => ({
    keyboard: [codeCap('Escape')],
    mouse: [icon('pause')],
    touch: [icon('pause')],
    gamepad: [padCap('start')],
  }),
} satisfies Record<string, () => Record<DeviceKind, Child[]>>;

/** How to do something in flight, on the device last used and with the player's own keys. */
export function howTo(act: keyof typeof WAYS): HTMLElement[] {
  return Object.entries(WAYS[act]()).map(([kind, parts]) =>
    onlyFor(html('span', 'way', ...parts), kind as DeviceKind),
  );
}
