// A player with one device and no other.

import type { Locator, Page } from 'playwright';
import { expect } from 'vitest';

declare global {
  interface Window {
    /** Sets the stand-in pad, and the buttons of a second if given. Resolves once the game has polled them. */
    setPad(axes: number[], pressed: number[], second?: number[]): Promise<void>;
  }
}

/** What a player can do with one device. */
export interface Hands {
  press(control: Locator): Promise<void>;
  /** Steers to the right and boosts, for as long as `meanwhile` takes. */
  dash(meanwhile: () => Promise<void>): Promise<void>;
  pause(): Promise<void>;
}

type Direction = 'Up' | 'Down' | 'Left' | 'Right';

/** An init script, as no browser can be given a pad. It is in the second slot. */
export const STAND_IN_PAD = `{
  let pads = [];
  let polled = () => {};
  const padOf = (index, axes, pressed) => {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: pressed.includes(i) }));
    return { id: 'stand-in', index, connected: true, mapping: 'standard', axes, buttons };
  };
  navigator.getGamepads = () => (polled(), pads);
  window.setPad = (axes, pressed, second) => new Promise((resolve) => {
    pads = [second ? padOf(0, [0, 0], second) : null, padOf(1, axes, pressed)];
    polled = resolve;
  });
}`;

/** Resolves as soon as the interface's guard against stray presses is down. */
export function unguarded(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const root = document.getElementById('ui')!;
    while ('guard' in root.dataset)
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(root, { attributes: true }),
      );
  });
}

/** The way from the focus to a control, or null once it has the focus. */
function wayTo(control: Locator): Promise<Direction | null> {
  return control.evaluate((target) => {
    if (target === document.activeElement) return null;
    const from = document.activeElement!.getBoundingClientRect();
    const to = target.getBoundingClientRect();
    if (to.top >= from.bottom - 1) return 'Down';
    if (to.bottom <= from.top + 1) return 'Up';
    return to.left > from.left ? 'Right' : 'Left';
  });
}

async function walkTo(control: Locator, step: (way: Direction) => Promise<void>): Promise<void> {
  for (let steps = 0, way; (way = await wayTo(control)); steps++) {
    expect(steps, 'steps to the control').toBeLessThan(20);
    await step(way);
  }
}

const pauseButton = (page: Page): Locator =>
  page.getByRole('button', { name: 'Pause', exact: true });

/** The four devices. The page needs `hasTouch`, and `STAND_IN_PAD`. */
export const HANDS: Record<string, (page: Page) => Hands> = {
  keyboard: ({ keyboard }) => ({
    async press(control) {
      await unguarded(control.page());
      await walkTo(control, (way) => keyboard.press(`Arrow${way}`));
      await keyboard.press('Enter');
    },
    async dash(meanwhile) {
      for (const key of ['KeyD', 'Space']) await keyboard.down(key);
      await meanwhile();
      for (const key of ['KeyD', 'Space']) await keyboard.up(key);
    },
    pause: () => keyboard.press('Escape'),
  }),

  mouse: (page) => ({
    press: (control) => unguarded(page).then(() => control.click()),
    async dash(meanwhile) {
      const { width, height } = page.viewportSize()!;
      await page.mouse.move(width - 40, height / 2);
      await page.mouse.down({ button: 'right' });
      await meanwhile();
      await page.mouse.up({ button: 'right' });
    },
    pause: () => pauseButton(page).click(),
  }),

  touch: (page) => ({
    press: (control) => unguarded(page).then(() => control.tap()),
    async dash(meanwhile) {
      const session = await page.context().newCDPSession(page);
      const thumb = (x: number, id = 0) => ({ x, y: 200, id });
      const send = (
        type: 'touchStart' | 'touchMove' | 'touchEnd',
        ...touchPoints: ReturnType<typeof thumb>[]
      ) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', thumb(80));
      await send('touchMove', thumb(150));
      await send('touchStart', thumb(150), thumb(500, 1));
      await meanwhile();
      expect(await page.locator('.stick').isVisible()).toBe(true);
      await send('touchEnd');
    },
    pause: () => pauseButton(page).tap(),
  }),

  gamepad(page) {
    const hold = (axes: number[], ...pressed: number[]) =>
      page.evaluate(([a, b]) => window.setPad(a, b), [axes, pressed] as const);
    const tap = async (button: number): Promise<void> => {
      await hold([0, 0], button);
      await hold([0, 0]);
    };
    return {
      async press(control) {
        await unguarded(page);
        await walkTo(control, (way) => tap({ Up: 12, Down: 13, Left: 14, Right: 15 }[way]));
        await tap(0);
      },
      async dash(meanwhile) {
        await hold([1, 0.1], 7);
        await meanwhile();
        await hold([0.1, 0.1]);
      },
      pause: () => tap(9),
    };
  },
};
