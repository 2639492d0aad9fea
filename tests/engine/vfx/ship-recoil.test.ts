import { beforeEach, expect, it, onTestFinished } from 'vitest';
import {
  hashState,
  ShipRecoil,
  SIM_DT,
  WEAPON_RECOIL,
  WEAPON_RECOIL_OVERRIDES,
} from '../../../src/engine/index.ts';

const PROFILE = { sx: 1.5, sy: 0.5, dur: 0.2 };

function nextScale(): number[] {
  ShipRecoil.update(SIM_DT);
  return [ShipRecoil.sx, ShipRecoil.sy];
}

const near = (...values: number[]) => values.map((value): unknown => expect.closeTo(value, 9));

beforeEach(() => ShipRecoil.reset());

it('kicks to the profile, swings past rest, and settles at exactly 1', () => {
  ShipRecoil.fire('projectile', 'gun', 0, 1, PROFILE);
  const scales = Array.from({ length: 14 }, nextScale);
  expect(scales[0]).toEqual([1.5, 0.5]);
  expect(scales.some(([sx]) => sx! < 1)).toBe(true);
  expect(scales.at(-1)).toEqual([1, 1]);
});

it("prefers the given profile, then the weapon's override, then its family's", () => {
  WEAPON_RECOIL_OVERRIDES.rail = { sx: 1.25, sy: 1, dur: 1 };
  onTestFinished(() => {
    delete WEAPON_RECOIL_OVERRIDES.rail;
  });
  const widthAfter = (weapon: string, profile?: typeof PROFILE) => {
    ShipRecoil.fire('missile', weapon, 0, 1, profile);
    return nextScale()[0];
  };
  expect([widthAfter('rail', PROFILE), widthAfter('rail'), widthAfter('other')]).toEqual(
    near(1.5, 1.25, WEAPON_RECOIL.missile!.sx),
  );
});

it('scales the kick by its strength', () => {
  ShipRecoil.fire('projectile', 'gun', 0, 0.5, PROFILE);
  expect(nextScale()).toEqual([1.25, 0.75]);
});

it('stays at rest for a strength of zero or an unknown family', () => {
  ShipRecoil.fire('projectile', 'gun', 0, 0);
  ShipRecoil.fire('unknown', 'gun', 0, 1);
  expect(nextScale()).toEqual([1, 1]);
});

it('squeezes by the square of the warm-up, to 12% at most, for one update', () => {
  ShipRecoil.anticipate(0.5, 1);
  expect(nextScale()).toEqual(near(0.97, 1.03));
  ShipRecoil.anticipate(9, 9);
  expect(nextScale()).toEqual(near(0.88, 1.12));
  expect(nextScale()).toEqual([1, 1]);
});

it('takes the strongest squeeze of several, and multiplies it with the kick', () => {
  for (const strength of [0.25, 1, 0.5]) ShipRecoil.anticipate(1, strength);
  ShipRecoil.fire('projectile', 'gun', 0, 1, PROFILE);
  expect(nextScale()).toEqual(near(1.5 * 0.88, 0.5 * 1.12));
});

it('never changes the run', () => {
  const before = hashState();
  ShipRecoil.fire('area', 'nova', 1, 1);
  nextScale();
  expect(hashState()).toBe(before);
});
