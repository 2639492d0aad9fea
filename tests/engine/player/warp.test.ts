import { beforeEach, expect, it } from 'vitest';
import { CFG, Modifiers, ship } from '../../../src/engine/index.ts';
import { type FakeDisplay, startRun } from '../support.ts';

let display: FakeDisplay;

const stats = () => [ship.thrust, ship.maxSpeed, ship.heatRate];

function wade(): void {
  Object.assign(ship, { warpPuddleGroup: 'puddle', warpBuff: 1 });
  display.play(CFG.warp.inSeconds + 0.05);
}

function leave(): void {
  ship.warpPuddleGroup = '';
  display.play(CFG.warp.outSeconds + 0.05);
}

const addThrust = (duration = 0) =>
  Modifiers.add({ target: ship.eid, stat: 'thrust', mode: 'percent', value: 0.5, duration });

beforeEach(() => void (display = startRun()));

it('holds its override steady, and leaves nothing behind', () => {
  const [thrust, maxSpeed] = [ship.thrust, ship.maxSpeed];
  const before = stats();
  for (let visit = 0; visit < 2; visit++) {
    wade();
    display.play(1);
    expect(stats()).toEqual([2 * thrust, (1 + CFG.warp.speedShare) * maxSpeed, 0]);
    leave();
    expect(stats()).toEqual(before);
  }
});

it('fades out, never up', () => {
  wade();
  ship.warpPuddleGroup = '';
  for (let last = ship.thrust; ship.warpTween > 0; last = ship.thrust) {
    display.frame();
    expect(ship.thrust).toBeLessThan(last);
  }
});

it('is layered on modifiers that come and go before, during and after it', () => {
  const base = (ship._base.thrust = ship.thrust);
  addThrust();
  wade();
  expect(ship.thrust).toBe(2 * 1.5 * base);
  addThrust(0.5);
  display.frame();
  expect(ship.thrust).toBe(2 * 2 * base);
  display.play(0.6);
  expect(ship.thrust).toBe(2 * 1.5 * base);
  addThrust();
  leave();
  expect(ship.thrust).toBe(2 * base);
});
