import { setMaxListeners } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createControls, game, setDimensions, setInputSource } from '../../src/engine/index.ts';
import { type Hold, loopRound, richest } from './circling.ts';
import { begin } from './harness.ts';

function send(target: EventTarget, type: string, fields: object): void {
  target.dispatchEvent(Object.assign(new Event(type), fields));
}

/** How a player holds a direction with each device, as the events that a browser would send. */
const DEVICES: Record<string, (surface: EventTarget) => Hold> = {
  keys: () => (x, y) => {
    for (const [code, isDown] of Object.entries({
      KeyD: x > 0,
      KeyA: x < 0,
      KeyS: y > 0,
      KeyW: y < 0,
    }))
      send(window, isDown ? 'keydown' : 'keyup', { code });
  },
  mouse: (surface) => (x, y) =>
    send(surface, 'pointerdown', { buttons: 1, clientX: 720 + 300 * x, clientY: 405 + 300 * y }),
  touch(surface) {
    const thumb = { pointerType: 'touch', pointerId: 1 };
    send(surface, 'pointerdown', { ...thumb, clientX: 200, clientY: 600 });
    return (x, y) => {
      const scale = 48 / (Math.hypot(x, y) || 1);
      send(surface, 'pointermove', {
        ...thumb,
        clientX: 200 + scale * x,
        clientY: 600 + scale * y,
      });
    };
  },
  pad: () => (x, y) => {
    const pad = { id: 'pad', index: 0, connected: true, mapping: 'standard', buttons: [] };
    vi.stubGlobal('navigator', { getGamepads: () => [{ ...pad, axes: [x, y] }] });
  },
};

it.each(Object.entries(DEVICES))('a loop is closed with the %s', (_, takeUp) => {
  const listening = new AbortController();
  setMaxListeners(0, listening.signal);
  onTestFinished(() => {
    listening.abort();
    vi.unstubAllGlobals();
  });
  vi.stubGlobal('window', new EventTarget());
  const surface = Object.assign(new EventTarget(), {
    setPointerCapture() {},
    getBoundingClientRect: () => ({ left: 0, top: 0 }),
  });
  setDimensions(1440, 810);
  begin();
  setInputSource(createControls(surface as unknown as HTMLElement, listening.signal));
  loopRound(richest(), takeUp(surface));
  expect(game.loops).toBe(1);
});
