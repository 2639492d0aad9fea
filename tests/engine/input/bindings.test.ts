import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import {
  actionOf,
  DEFAULT_BINDINGS,
  isBindable,
  KEY_ACTIONS,
  rebind,
} from '../../../src/engine/input/bindings.ts';
import { keyLabel, watchKeyLabels } from '../../../src/engine/input/key-labels.ts';
import { lastDevice, watchLastDevice } from '../../../src/engine/input/last-device.ts';

afterEach(() => vi.unstubAllGlobals());

function openPage(navigator: object) {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', navigator);
  return (type: string, fields: object) =>
    window.dispatchEvent(Object.assign(new Event(type), fields));
}

it('taking a key that is in use swaps the two', () => {
  const swapped = rebind(DEFAULT_BINDINGS, 'boost', 0, 'KeyW');
  expect([actionOf('KeyW', swapped), actionOf('Space', swapped)]).toEqual(['boost', 'up']);
});

it('no series of rebindings empties a slot or gives a key two actions', () => {
  const codes = [...Object.values(DEFAULT_BINDINGS).flat(), 'KeyI', 'KeyJ', 'Numpad8'];
  const change = fc.tuple(fc.constantFrom(...KEY_ACTIONS), fc.nat(), fc.constantFrom(...codes));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      let bindings = DEFAULT_BINDINGS;
      for (const [action, slot, code] of changes) {
        bindings = rebind(bindings, action, slot % bindings[action].length, code);
        expect(actionOf(code, bindings)).toBe(action);
      }
      expect(new Set(Object.values(bindings).flat()).size).toBe(11);
    }),
    { seed: 1 },
  );
});

it('the keys of the menus, the profiler and the system cannot be bound', () => {
  expect(
    ['Escape', 'Enter', 'Tab', 'F3', 'ControlLeft', 'MetaLeft', ''].filter(isBindable),
  ).toEqual([]);
  expect(Object.values(DEFAULT_BINDINGS).flat().every(isBindable)).toBe(true);
});

it('labels come from the layout map, but digits stay digits', async () => {
  const french = new Map([
    ['KeyW', 'z'],
    ['Digit1', '&'],
    ['Minus', 'ß'],
  ]);
  openPage({ keyboard: { getLayoutMap: async () => french } });
  await new Promise<void>(watchKeyLabels);
  expect(['KeyW', 'Digit1', 'Minus', 'ArrowUp', 'Numpad4'].map(keyLabel)).toEqual([
    'Z',
    '1',
    'ß',
    'Up',
    'Num 4',
  ]);
});

it('with no layout map, labels are learned from unshifted presses', () => {
  const send = openPage({});
  watchKeyLabels(() => {});
  send('keydown', { code: 'KeyA', key: 'q' });
  send('keydown', { code: 'Slash', key: '?', shiftKey: true });
  expect(['KeyA', 'Slash'].map(keyLabel)).toEqual(['Q', '/']);
});

it.each([
  [5, 'touch'],
  [0, 'keyboard'],
])(
  'a Mac user agent with %i touch points starts with %s, then follows each press',
  (maxTouchPoints, first) => {
    const send = openPage({
      userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)',
      maxTouchPoints,
    });
    watchLastDevice();
    expect(lastDevice).toBe(first);
    send('pointerdown', { pointerType: 'mouse' });
    expect(lastDevice).toBe('mouse');
  },
);
