// What a prompt needs to know: the kind of device in use, and what is written on a key.

import { afterEach, expect, it, vi } from 'vitest';
import { keyLabel, watchKeyLabels } from '../../../src/engine/input/key-labels.ts';
import { lastDevice, watchLastDevice } from '../../../src/engine/input/last-device.ts';

afterEach(() => vi.unstubAllGlobals());

function openPage(navigator: object) {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', navigator);
  return (type: string, fields: object) =>
    window.dispatchEvent(Object.assign(new Event(type), fields));
}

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
