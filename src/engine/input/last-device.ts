import { describeDevice } from '../platform/device-caps.ts';

/** A kind of controller, as prompts tell them apart. */
export type DeviceKind = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

/** The kind that the player last pressed or moved. */
export let lastDevice: DeviceKind = 'keyboard';

/** Records that the player has used a device. */
export function noteDevice(kind: DeviceKind): void {
  lastDevice = kind;
}

/** Starts from touch on a phone or a tablet, then follows every press. */
export function watchLastDevice(): void {
  const { userAgent, maxTouchPoints } = navigator;
  const isCoarse = globalThis.matchMedia?.('(pointer: coarse)').matches;
  noteDevice(
    isCoarse || describeDevice({ userAgent, maxTouchPoints }).mobile ? 'touch' : 'keyboard',
  );
  const options = { capture: true };
  window.addEventListener('keydown', () => noteDevice('keyboard'), options);
  window.addEventListener(
    'pointerdown',
    ({ pointerType }) => noteDevice(pointerType === 'touch' ? 'touch' : 'mouse'),
    options,
  );
}
