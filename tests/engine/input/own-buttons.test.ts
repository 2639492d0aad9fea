import { setMaxListeners } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { recordInput } from '../../../src/engine/capture/recorder.ts';
import {
  bindings,
  CAPTURE_LIMITS,
  checkCapture,
  createControls,
  DEFAULT_BINDINGS,
  defineButton,
  defineState,
  getCapture,
  hashState,
  loadState,
  makeInput,
  mulberry32,
  playerInput,
  readCapture,
  rebind,
  saveState,
  setBindings,
  setDimensions,
  setInputSource,
  ship,
  writeCapture,
} from '../../../src/engine/index.ts';
import { FakeDisplay, startRun } from '../support.ts';

const storedEarlier = structuredClone(bindings);
const fire = defineButton('fire', { keys: ['Space'], pad: [7], mouse: [0], touch: true });
const dash = defineButton('dash', { keys: ['KeyE'], mouse: [1] });
const tally = defineState('tally', () => ({ shots: 0, dashes: 0, aimed: 0 }));

function count(): void {
  tally().shots += Number(fire.isDown);
  tally().dashes += Number(dash.wasPressed);
  tally().aimed += playerInput.aimX * 1000 + playerInput.aimY;
}

let display: FakeDisplay;
let surface: EventTarget;
let listening: AbortController;
let pad: { axes: number[]; buttons: { pressed: boolean }[] };

const send = (target: EventTarget, type: string, fields: object) =>
  target.dispatchEvent(Object.assign(new Event(type), fields));
const point = (type: string, x: number, y: number, fields = {}) =>
  send(surface, type, { buttons: 0, pointerId: 1, clientX: 400 + x, clientY: 300 + y, ...fields });
const stepped = () => (display.frame(), playerInput);

beforeEach(() => {
  pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', {
    getGamepads: () => [{ ...pad, id: 'pad', connected: true, mapping: 'standard' }],
  });
  surface = Object.assign(new EventTarget(), {
    setPointerCapture() {},
    getBoundingClientRect: () => ({ left: 0, top: 0, width: 800 }),
  });
  setDimensions(800, 600);
  display = startRun({ flight: false, step: count });
  listening = new AbortController();
  setMaxListeners(0, listening.signal);
  setInputSource(
    createControls(surface as HTMLElement, { signal: listening.signal, aimFrom: () => ship }),
  );
});

afterEach(() => {
  listening.abort();
  setBindings(DEFAULT_BINDINGS);
  vi.unstubAllGlobals();
});

it('a key holds its button, and no longer boosts; a press counts once', () => {
  for (const code of ['Space', 'KeyE']) send(window, 'keydown', { code });
  display.play(0.1);
  expect([tally().shots, tally().dashes, playerInput.boost]).toEqual([6, 1, false]);
});

it('a button is rebound as any action is, and bindings stored before it existed still have it', () => {
  setBindings(rebind(bindings, 'fire' as 'boost', 0, 'KeyW'));
  send(window, 'keydown', { code: 'KeyW' });
  expect([stepped().moveY, fire.isDown, bindings.up[0]]).toEqual([0, true, 'Space']);
  setBindings(storedEarlier);
  expect(bindings).toMatchObject({ fire: ['Space'], boost: ['ShiftLeft'] });
});

it('the mouse aims as it hovers, and a button that the game has taken does not steer', () => {
  point('pointermove', 0, 100);
  expect(stepped()).toMatchObject({ aimX: 0, aimY: 127, buttons: 0 });
  point('pointerdown', -30, 40, { buttons: 1 | 4 });
  expect(stepped()).toMatchObject({ aimX: -76, aimY: 102, moveX: 0, moveY: 0 });
  expect([fire.isDown, dash.isDown]).toEqual([true, true]);
});

it('a right stick takes the aim from the mouse, until that moves again', () => {
  point('pointermove', 0, 100);
  stepped();
  pad.axes[2] = -1;
  pad.buttons[7]!.pressed = true;
  expect([stepped().aimX, fire.isDown, playerInput.boost]).toEqual([-127, true, false]);
  pad.axes[2] = 0;
  expect(stepped()).toMatchObject({ aimX: 0, aimY: 0 });
  point('pointermove', 0, -100);
  expect(stepped().aimY).toBe(-127);
});

it('a thumb on the right aims and fires, and one on the left steers', () => {
  const [right, left] = [2, 3].map((pointerId) => ({ pointerType: 'touch', pointerId }));
  point('pointerdown', 200, 0, right);
  point('pointerdown', -200, 0, left);
  point('pointermove', 200, -60, right);
  point('pointermove', -140, 0, left);
  expect([stepped(), fire.isDown]).toMatchObject([{ aimY: -127, moveX: 127, boost: false }, true]);
  point('pointerup', 200, -60, right);
  expect(stepped()).toMatchObject({ aimY: 0, moveX: 127, buttons: 0 });
});

it('whatever a source writes is quantised and recorded, through a snapshot and a file', async () => {
  const rng = mulberry32(5);
  display.play(0.5);
  setInputSource({
    sample: (input) =>
      Object.assign(input, { aimX: 400 * rng() - 200, aimY: rng() * 9, buttons: rng() * 1e4 }),
  });
  display.play(0.5);
  loadState(structuredClone(saveState()));
  new FakeDisplay().play(6);
  const end = hashState();
  const capture = await readCapture(new Blob([await writeCapture(getCapture()!)]));
  expect(checkCapture(capture)).toMatchObject({ outcome: 'matched', step: 420 });
  expect([hashState(), tally().dashes > 50]).toEqual([end, true]);
});

it('an aimed capture is cut at half the steps, so that its file still fits', () => {
  const input = { ...makeInput(), aimX: 1 };
  for (let step = 0; step < CAPTURE_LIMITS.steps; step++) recordInput(input);
  const { aim, cut } = getCapture()!;
  expect([aim!.length / 2, cut]).toEqual([CAPTURE_LIMITS.steps / 2, 'steps']);
});

it('refuses a name that is taken, a key that cannot be bound, and an eighth button', () => {
  expect(() => defineButton('boost')).toThrow(/name of its own/);
  expect(() => defineButton('quit', { keys: ['Escape'] })).toThrow(/cannot be bound/);
  for (const name of 'abcde') defineButton(name);
  expect(() => defineButton('f')).toThrow(/7 buttons/);
});
