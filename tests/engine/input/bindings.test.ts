import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  actionOf,
  DEFAULT_BINDINGS,
  isBindable,
  KEY_ACTIONS,
  rebind,
} from '../../../src/engine/input/bindings.ts';
import { SEEDED } from '../support.ts';

it('taking a key that is in use swaps the two', () => {
  const swapped = rebind(DEFAULT_BINDINGS, 'boost', 0, 'KeyW');
  expect([actionOf('KeyW', swapped), actionOf('Space', swapped)]).toEqual(['boost', 'up']);
});

it('no series of rebindings empties a slot or gives a key two actions', () => {
  const defaults = Object.values(DEFAULT_BINDINGS).flat();
  const codes = [...defaults, 'KeyI', 'KeyJ', 'Numpad8'];
  const change = fc.tuple(fc.constantFrom(...KEY_ACTIONS), fc.nat(), fc.constantFrom(...codes));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      let bindings = DEFAULT_BINDINGS;
      for (const [action, slot, code] of changes) {
        bindings = rebind(bindings, action, slot % bindings[action].length, code);
        expect(actionOf(code, bindings)).toBe(action);
      }
      expect(new Set(Object.values(bindings).flat()).size).toBe(defaults.length);
    }),
    SEEDED,
  );
});

it('the keys of the menus, the profiler and the system cannot be bound', () => {
  expect(
    ['Escape', 'Enter', 'Tab', 'F3', 'ControlLeft', 'MetaLeft', ''].filter(isBindable),
  ).toEqual([]);
  expect(Object.values(DEFAULT_BINDINGS).flat().every(isBindable)).toBe(true);
});
