// Bundled and imported once for each size, since the engine's state is one set of singletons.

import { hordeProgram } from '../../src/app/scenes/fights.ts';
import * as engine from '../../src/engine/index.ts';
import { IDLE } from '../../src/game/headless.ts';

/** Starts the horde scene. The function that it returns takes one whole step, and gives its ms. */
export async function openHorde(count: number): Promise<() => number> {
  await engine.initPhysics();
  const { rules, source } = hordeProgram(count, IDLE);
  engine.setRules(rules);
  engine.setInputSource(source);
  engine.startNewGame({ seed: 'bench' });

  let frames = 0;
  return () => {
    // A freeze or a slowing leaves some frames without a step.
    for (let tries = 0; tries < 1000; tries++) {
      const start = performance.now();
      engine.gameLoopTick(frames++ * engine.SIM_DT * 1000);
      const ms = performance.now() - start;
      if (engine.game._stepsThisFrame !== 1) continue;
      const alive = engine.world.enemies.filter(({ hp }) => hp > 0).length;
      if (alive < count) throw new Error(`Only ${alive} of ${count} enemies are alive.`);
      return ms;
    }
    throw new Error(`The horde has stopped stepping, in the phase "${engine.game.phase}".`);
  };
}
