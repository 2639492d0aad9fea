import { CFG } from '../../engine/core/config/index.ts';
import { ship } from '../../engine/core/state/index.ts';
import type { InputSource } from '../../engine/input/source.ts';
import { applyExclusiveState } from '../../engine/player/states.ts';
import { crowdRadius } from '../../game/director/placement.ts';
import { MAX_MOTES, moteBudget, type Program, type Scene } from './scene.ts';
import {
  armShip,
  autopilotUntilTouched,
  FULL_RACK,
  showRules,
  surround,
  topUpEnemies,
} from './staging.ts';

const STAR_POWER_ENEMIES = 420;
const HORDE_ENEMIES = 2000;

/** A fight in Star Power that never runs out. Its count is of motes. */
export const STAR_POWER: Scene = {
  maxCount: MAX_MOTES,
  open: ({ count, controls }) => ({
    source: autopilotUntilTouched(controls),
    budget: moteBudget(count),
    rules: showRules({
      start() {
        armShip(['pulse', 'seeker', 'nova'], 3);
        surround(STAR_POWER_ENEMIES, 1400);
        applyExclusiveState(ship, 'starpower', CFG.starPower.eventSeconds);
      },
      step() {
        topUpEnemies(STAR_POWER_ENEMIES, 200);
        applyExclusiveState(
          ship,
          'starpower',
          CFG.starPower.eventSeconds - ship.exclusiveStateTimer,
        );
      },
    }),
  }),
};

/** A crowd of `count` that is replaced as fast as it falls. */
export function hordeProgram(count: number, controls: InputSource): Program {
  return {
    source: autopilotUntilTouched(controls),
    rules: showRules({
      start() {
        armShip(FULL_RACK, 5);
        surround(count, 1400);
      },
      step: () => topUpEnemies(count, crowdRadius(count) / 2),
    }),
  };
}

/** That crowd as a scene. Its count is of enemies. */
export const HORDE: Scene = {
  maxCount: 50_000,
  open: ({ count = HORDE_ENEMIES, controls }) => hordeProgram(count, controls),
};
