import { setMaxListeners } from 'node:events';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import {
  AXIS_MAX,
  createControls,
  DEFAULT_BINDINGS,
  DEFAULT_PAD_BINDINGS,
  game,
  type InputSource,
  lastDevice,
  makeInput,
  playerInput,
  readPads,
  rebind,
  setBindings,
  setDimensions,
  setInputSource,
  setPadBindings,
  setSteering,
  STICK_RADIUS,
  touchStick,
} from '../../../src/engine/index.ts';
import { noteDevice } from '../../../src/engine/input/last-device.ts';
import { type FakeDisplay, startRun } from '../support.ts';

const AT_REST = makeInput();

let display: FakeDisplay;
let controls: InputSource;
let surface: EventTarget;
let listening: AbortController;

function send(target: EventTarget, type: string, fields: object = {}): Event {
  const event = Object.assign(new Event(type, { cancelable: true }), fields);
  target.dispatchEvent(event);
  return event;
}

const press = (code: string, fields = {}) => send(window, 'keydown', { code, ...fields });
const release = (code: string) => send(window, 'keyup', { code });

/** A pointer event at an offset from the ship, in world units. */
const point = (type: string, buttons: number, x = 0, y = 0) =>
  send(surface, type, { buttons, clientX: 10 + 720 + x, clientY: 20 + 405 + y });

function sample() {
  const input = makeInput();
  controls.sample(input);
  return input;
}

beforeEach(() => {
  vi.stubGlobal('window', new EventTarget());
  surface = Object.assign(new EventTarget(), {
    setPointerCapture() {},
    getBoundingClientRect: () => ({ left: 10, top: 20 }),
  });
  setDimensions(1440, 810);
  display = startRun();
  listening = new AbortController();
  setMaxListeners(0, listening.signal);
  controls = createControls(surface as HTMLElement, listening.signal);
});

afterEach(() => {
  listening.abort();
  setBindings(DEFAULT_BINDINGS);
  setPadBindings(DEFAULT_PAD_BINDINGS);
  vi.unstubAllGlobals();
});

it('quantises steering to integers, and is no faster on a diagonal', () => {
  const input = makeInput();
  setSteering(input, 0.5, -0.001);
  expect(input).toMatchObject({ moveX: 64, moveY: 0 });
  setSteering(input, -5, 5);
  expect(input).toMatchObject({ moveX: -90, moveY: 90 });
  setSteering(input, NaN, 1);
  expect(input).toEqual(AT_REST);
});

describe('the keyboard', () => {
  it('steers by where a key is, not by its letter, for as long as it is held', () => {
    press('KeyW', { key: 'z' });
    expect([sample().moveY, sample().moveY]).toEqual([-AXIS_MAX, -AXIS_MAX]);
    release('KeyW');
    expect(sample()).toEqual(AT_REST);
  });

  it('follows a rebinding at once, and takes either Shift for the one that is bound', () => {
    setBindings(rebind(DEFAULT_BINDINGS, 'up', 0, 'KeyI'));
    press('KeyW');
    expect(sample()).toEqual(AT_REST);
    press('KeyI');
    press('ShiftRight');
    expect(sample()).toEqual({ ...AT_REST, moveX: 0, moveY: -AXIS_MAX, boost: true });
  });

  it('steers on while Control is tapped, but starts nothing for a shortcut', () => {
    press('KeyD');
    press('ControlLeft', { ctrlKey: true });
    expect(press('KeyS', { ctrlKey: true }).defaultPrevented).toBe(false);
    release('ControlLeft');
    expect([sample(), sample()]).toEqual(Array(2).fill({ ...AT_REST, moveX: AXIS_MAX }));
  });

  it('boosts for as long as either Shift is down', () => {
    ['ShiftLeft', 'ShiftRight'].forEach((code) => press(code));
    sample();
    release('ShiftLeft');
    expect(sample().boost).toBe(true);
  });

  it('cancels opposite keys', () => {
    ['KeyA', 'ArrowRight', 'KeyD'].forEach((code) => press(code));
    expect(sample()).toEqual(AT_REST);
  });

  it.each([15, 30, 60, 144, 240])(
    'shows a tap between frames to exactly one step at %i Hz',
    (hz) => {
      let boosted = 0;
      display = startRun({ step: () => void (boosted += Number(playerInput.boost)) });
      setInputSource(controls);
      press('Space');
      release('Space');
      display.play(0.2, hz);
      expect(boosted).toBe(1);
    },
  );

  it('leaves a tap in a menu to the menu, but carries a held key into flight', () => {
    game.phase = 'levelup';
    expect(press('Space').defaultPrevented).toBe(false);
    release('Space');
    press('KeyD');
    game.phase = 'playing';
    expect(sample()).toEqual({ ...AT_REST, moveX: AXIS_MAX });
  });

  it('keeps its own keys from scrolling the page, and leaves shortcuts and other keys alone', () => {
    const events = [press('Space'), press('Tab'), press('KeyS', { metaKey: true })];
    expect(events.map((event) => event.defaultPrevented)).toEqual([true, false, false]);
    expect(sample()).toEqual(AT_REST);
  });
});

describe('the pointer', () => {
  it('steers toward itself only while held, harder from further off', () => {
    point('pointermove', 0, 300);
    expect(sample()).toEqual(AT_REST);
    const thrusts = [5, 55, 300].map((y) => {
      point('pointermove', 1, 0, y);
      return sample().moveY;
    });
    expect(thrusts).toEqual([0, 64, AXIS_MAX]);
  });

  it('shows a click between two steps to one of them', () => {
    point('pointerdown', 1, 300);
    point('pointerup', 0, 300);
    expect([sample().moveX, sample().moveX]).toEqual([AXIS_MAX, 0]);
  });

  it('boosts with the second button, opens no menu, and lets keys do the steering', () => {
    point('pointerdown', 2, 300);
    press('KeyA');
    expect(sample()).toEqual({ ...AT_REST, moveX: -AXIS_MAX, moveY: 0, boost: true });
    expect(send(surface, 'contextmenu').defaultPrevented).toBe(true);
  });

  it('stays held while a pen hovers', () => {
    point('pointerdown', 1, 300);
    sample();
    send(surface, 'pointermove', { pointerId: 7, buttons: 0, clientX: 0, clientY: 0 });
    expect(sample()).toEqual({ ...AT_REST, moveX: AXIS_MAX });
  });

  it('lets go when it is cancelled', () => {
    point('pointerdown', 1, 300);
    sample();
    point('pointercancel', 0);
    expect(sample()).toEqual(AT_REST);
  });
});

describe('touch', () => {
  const touch = (type: string, pointerId: number, clientX = 100, clientY = 300) =>
    send(surface, type, { pointerType: 'touch', buttons: 1, pointerId, clientX, clientY });

  it('steers from where the first thumb landed, not toward it', () => {
    touch('pointerdown', 1);
    touch('pointermove', 1, 102);
    expect(sample()).toEqual(AT_REST);
    touch('pointermove', 1, 100, 300 - STICK_RADIUS / 2);
    expect(sample()).toEqual({ ...AT_REST, moveY: -63 });
  });

  it('drags the stick along, so that a short way back reverses the ship', () => {
    touch('pointerdown', 1);
    touch('pointermove', 1, 500);
    expect([sample().moveX, touchStick.centreX]).toEqual([AXIS_MAX, 500 - STICK_RADIUS]);
    touch('pointermove', 1, 500 - 2 * STICK_RADIUS);
    expect(sample().moveX).toBe(-AXIS_MAX);
  });

  it('boosts with a second thumb, which never steers, and outlasts the first', () => {
    touch('pointerdown', 1);
    touch('pointerdown', 2, 600);
    touch('pointermove', 2, 900);
    touch('pointerup', 1);
    expect(sample()).toEqual({ ...AT_REST, boost: true });
    touch('pointerdown', 3);
    touch('pointermove', 3, 300);
    touch('pointerup', 2);
    expect(sample()).toEqual({ ...AT_REST, moveX: AXIS_MAX });
  });

  it('leaves nothing pressed when it is cancelled', () => {
    touch('pointerdown', 1);
    touch('pointermove', 1, 300);
    touch('pointerdown', 2);
    sample();
    touch('pointercancel', 1);
    touch('pointercancel', 2);
    expect(sample()).toEqual(AT_REST);
  });
});

describe('a gamepad', () => {
  function pad(axes: number[], pressed: number[] = [], fields = {}) {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: pressed.includes(i) }));
    return { id: 'pad', index: 0, connected: true, mapping: 'standard', axes, buttons, ...fields };
  }

  function sampleWith(...pads: unknown[]) {
    vi.stubGlobal('navigator', { getGamepads: () => pads });
    return sample();
  }

  it('does not drift, eases in from the dead zone, and reaches full thrust short of the rim', () => {
    expect(sampleWith(pad([0.16, -0.16]))).toEqual(AT_REST);
    const thrusts = [0.25, 0.58, 0.92].map((x) => sampleWith(pad([x, 0])).moveX);
    expect(thrusts).toEqual([2, expect.closeTo(63.5, -0.1), AXIS_MAX]);
  });

  it('steers by the direction pad and boosts by a trigger, in any slot, until it is unplugged', () => {
    const held = pad([0, 0], [14, 7], { index: 2 });
    expect(sampleWith(null, null, held)).toEqual({
      ...AT_REST,
      moveX: -AXIS_MAX,
      moveY: 0,
      boost: true,
    });
    expect(sampleWith(null, null, { ...held, connected: false })).toEqual(AT_REST);
    expect(sampleWith(null, null, null)).toEqual(AT_REST);
  });

  it('of an unknown layout steers only once its axes have been seen at rest', () => {
    const unknown = (axes: number[], id: string) => pad(axes, [], { mapping: '', id });
    expect(sampleWith(unknown([-1, -1], 'pedals'))).toEqual(AT_REST);
    sampleWith(unknown([0, 0, -1, -1], 'arcade stick'));
    expect(sampleWith(unknown([1, 0, -1, -1], 'arcade stick')).moveX).toBe(AXIS_MAX);
    expect(sampleWith(unknown([-1, -1], 'pedals'))).toEqual(AT_REST);
  });

  it('that is stuck gives way to the keys, the mouse and another pad, and takes no prompts', () => {
    const stuck = pad([-1, 0], [2]);
    expect([sampleWith(stuck).moveX, readPads().x]).toEqual([-AXIS_MAX, -1]);
    press('KeyD');
    noteDevice('keyboard');
    expect([sample().moveX, lastDevice]).toEqual([AXIS_MAX, 'keyboard']);
    release('KeyD');
    point('pointerdown', 1, 300);
    expect(sample().moveX).toBe(AXIS_MAX);
    point('pointerup', 0, 300);
    expect(sampleWith(stuck, pad([1, 0], [], { index: 1 })).moveX).toBe(AXIS_MAX);
    expect([readPads().x, lastDevice]).toEqual([1, 'gamepad']);
  });

  it('that drifts does not bend the course of the keys', () => {
    press('KeyW');
    sample();
    expect(sampleWith(pad([0.35, 0]))).toEqual({ ...AT_REST, moveY: -AXIS_MAX });
  });

  it('follows a rebinding in flight, while its buttons keep their places in menus', () => {
    setPadBindings(rebind(rebind(DEFAULT_PAD_BINDINGS, 'boost', 0, 0), 'up', 0, 3));
    expect(sampleWith(pad([0, 0], [7, 12]))).toEqual(AT_REST);
    expect(readPads().y).toBe(-1);
    expect(sampleWith(pad([0, 0], [0, 3]))).toEqual({
      ...AT_REST,
      moveX: 0,
      moveY: -AXIS_MAX,
      boost: true,
    });
    expect(readPads()).toMatchObject({ y: 0, held: new Set(['south', 'north', 'boost']) });
  });

  it('is at rest while the focus is lost, and a button held since then stays up', () => {
    sampleWith(pad([0, 0]));
    vi.stubGlobal('document', { hasFocus: () => false });
    expect(sampleWith(pad([1, 0], [7]))).toEqual(AT_REST);
    vi.stubGlobal('document', { hasFocus: () => true });
    expect(sample()).toEqual({ ...AT_REST, moveX: AXIS_MAX });
    sampleWith(pad([0, 0]));
    expect(sampleWith(pad([0, 0], [7])).boost).toBe(true);
  });

  it('plays a frame that never had the focus', async () => {
    vi.resetModules();
    vi.stubGlobal('document', { hasFocus: () => false });
    vi.stubGlobal('navigator', { getGamepads: () => [pad([1, 0])] });
    const fresh = await import('../../../src/engine/input/gamepad.ts');
    expect(fresh.readPads().x).toBe(1);
  });

  it('with no axes and one button still boosts', () => {
    const tiny = { ...pad([]), mapping: '', buttons: [{ pressed: true }] };
    expect(sampleWith(tiny)).toEqual({ ...AT_REST, boost: true });
  });

  it('that the page may not read leaves the keys working', () => {
    vi.stubGlobal('navigator', {
      getGamepads() {
        throw new DOMException('Not allowed in this frame', 'SecurityError');
      },
    });
    press('KeyD');
    expect(sample().moveX).toBe(AXIS_MAX);
  });
});

it('leaves nothing pressed when the page loses focus', () => {
  press('KeyW');
  point('pointerdown', 3, 300);
  send(window, 'blur');
  expect(sample()).toEqual(AT_REST);
});

it('stops listening when its signal aborts', () => {
  listening.abort();
  press('KeyW');
  point('pointerdown', 3, 300);
  expect(sample()).toEqual(AT_REST);
});
