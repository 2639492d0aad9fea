import {
  game,
  gameLoopTick,
  initPhysics,
  type InputSource,
  isOver,
  type RunDef,
  setInputSource,
  setRules,
  setSteering,
  SIM_DT,
  startNewGame,
} from '../engine/index.ts';
import { AUTOPILOT } from './autopilot/index.ts';
import { STARWAKE } from './rules.ts';

/** Never steers or boosts. It answers offers as the autopilot would, or the run would wait for ever. */
export const IDLE: InputSource = {
  ...AUTOPILOT,
  sample(input) {
    setSteering(input, 0, 0);
    input.boost = false;
  },
};

/** Starts a run with no display. It returns a function that plays on to a step, or to the run's end. */
export async function startHeadless(
  runDef: RunDef,
  source: InputSource,
): Promise<(step: number) => void> {
  await initPhysics();
  setRules(STARWAKE);
  setInputSource(source);
  startNewGame(runDef);
  let ms = 0;
  return (step) => {
    while (game._simFrame < step && !isOver(game.phase)) {
      // A frame is worth one step at the most, however fast the game runs, or it could overshoot.
      ms += (SIM_DT * 1000) / Math.max(1, game.timeDilation * game.levelSpeedMult);
      gameLoopTick(ms);
    }
  };
}
