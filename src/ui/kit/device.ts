import { lastDevice } from '../../engine/index.ts';

const listeners: (() => void)[] = [];

/** Calls `listener` whenever the player takes up another kind of device. */
export function onDeviceChange(listener: () => void): void {
  listeners.push(listener);
}

/** Has the prompts under `root` follow the device last used. Call it every frame. */
export function followDevice(root: HTMLElement): void {
  if (root.dataset.device === lastDevice) return;
  root.dataset.device = lastDevice;
  for (const listener of listeners) listener();
}
