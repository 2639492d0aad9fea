import fc from 'fast-check';
import { expect, it } from 'vitest';
import { game, requestHitFreeze } from '../../../src/engine/index.ts';
import { SEEDED, startRun } from '../support.ts';

it('stops the steps for the time asked, without touching the rate or the real clocks', () => {
  const display = startRun();
  display.frame();
  requestHitFreeze(0.09);
  game._invertScreenTimer = 0.05;
  display.play(0.1);
  expect(game).toMatchObject({ _simFrame: 1, timeDilation: 1, _invertScreenTimer: 0 });
  expect(game.uiTime).toBeCloseTo(7 / 60);
  display.frame();
  expect(game._simFrame).toBe(2);
});

it('stops on the step that asked, even in a frame that is owed more', () => {
  startRun({ step: () => requestHitFreeze(0.05) }).frame(60);
  expect(game._stepsThisFrame).toBe(1);
});

it('is not lengthened by a request made during it', () => {
  startRun();
  requestHitFreeze(0.05);
  requestHitFreeze(0.15);
  expect(game._hitFreezeTimer).toBe(0.05);
});

it.each([0, -1, NaN])('ignores a request for %d seconds', (seconds) => {
  const display = startRun();
  requestHitFreeze(seconds);
  display.play(1);
  expect(game._simFrame).toBe(60);
});

it('fills at most a tenth of any two seconds, however much is asked, and still happens', () => {
  const rates = fc.constantFrom(30, 60, 144, 240);
  const property = fc.property(rates, fc.integer({ min: 1, max: 500 }), (hz, ms) => {
    const display = startRun({ step: () => requestHitFreeze(ms / 1000) });
    const frozen = Array.from({ length: 7 * hz }, () => {
      const isFrozen = game._hitFreezeTimer > 0;
      display.frame(1000 / hz);
      return Number(isFrozen);
    });
    const framesFrom = (first: number) =>
      frozen.slice(first, first + 2 * hz).reduce((a, b) => a + b);
    expect(Math.max(...frozen.map((_, first) => framesFrom(first)))).toBeLessThanOrEqual(0.2 * hz);
    expect(frozen.slice(4 * hz)).toContain(1);
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});
