import { expect, it } from 'vitest';
import {
  checkCapture,
  game,
  getCapture,
  setRules,
  ship,
  startNewGame,
  writeCapture,
} from '../../src/engine/index.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { readRunCapture } from '../../src/game/capture.ts';
import { startHeadless } from '../../src/game/headless.ts';
import { STARWAKE } from '../../src/game/rules.ts';

/** Starwake, but with a portal that opens under the ship every four seconds. */
const HURRIED = {
  ...STARWAKE,
  step() {
    if (game._simFrame % 240 === 239) game.portal = { x: ship.x, y: ship.y, charge: 0.999 };
    STARWAKE.step();
  },
};

const throughFile = async () => readRunCapture(new Blob([await writeCapture(getCapture()!)]));

it('one capture spans the sectors, and a run continued from a checkpoint starts its own there', async () => {
  const playTo = await startHeadless({ seed: 'sectors' }, AUTOPILOT);
  setRules(HURRIED);
  playTo(600);
  const checkpoint = game.runDef;
  expect(checkpoint.carry).toMatchObject({ sector: 3, steps: 480 });
  const whole = await throughFile();
  expect(whole.runDef).toEqual({ seed: 'sectors' });
  expect(checkCapture(whole)).toMatchObject({ outcome: 'matched', step: 600 });

  startNewGame(checkpoint);
  playTo(600);
  const continued = await throughFile();
  expect(continued).toMatchObject({ track: { length: 4 * 120 }, endHash: whole.endHash });
  expect(checkCapture(continued)).toMatchObject({ outcome: 'matched', step: 600 });
});
