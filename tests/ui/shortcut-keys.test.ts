import fc from 'fast-check';
import { afterEach, expect, it } from 'vitest';
import {
  actionOf,
  DEFAULT_BINDINGS,
  KEY_ACTIONS,
  rebind,
  setBindings,
} from '../../src/engine/input/bindings.ts';
import { keyOfShortcut, shortcutPressedBy } from '../../src/ui/kit/shortcut-keys.ts';
import { SEEDED } from '../engine/support.ts';

const SHORTCUTS = ['KeyB', 'KeyE', 'KeyG', 'KeyQ', 'KeyR', 'Digit1', 'Digit2', 'Digit3', 'Escape'];

afterEach(() => setBindings(DEFAULT_BINDINGS));

it('under the default bindings, each shortcut has its own key', () => {
  expect(SHORTCUTS.map(keyOfShortcut)).toEqual(SHORTCUTS);
});

it('under any bindings, each shortcut has a key that presses it and does nothing in flight', () => {
  const codes = [...SHORTCUTS.slice(0, -1), 'KeyF', 'KeyT', 'KeyY', 'KeyI', 'KeyJ', 'KeyK'];
  const change = fc.tuple(fc.constantFrom(...KEY_ACTIONS), fc.nat(), fc.constantFrom(...codes));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 40, size: 'max' }), (changes) => {
      let bindings = DEFAULT_BINDINGS;
      for (const [action, slot, code] of changes)
        bindings = rebind(bindings, action, slot % bindings[action].length, code);
      setBindings(bindings);
      const keys = SHORTCUTS.map(keyOfShortcut);
      expect(keys.filter((key) => actionOf(key))).toEqual([]);
      expect(keys.map(shortcutPressedBy)).toEqual(SHORTCUTS);
    }),
    SEEDED,
  );
});
