// Bundled and imported once for each size, since the engine's state is one set of singletons.

import { hordeProgram } from '../../src/app/scenes/fights.ts';
import { PRIZES } from '../../src/content/index.ts';
import * as engine from '../../src/engine/index.ts';
import { burnPath } from '../../src/game/dust/loop.ts';
import { circlePath } from '../../src/game/dust/outline.ts';
import { IDLE } from '../../src/game/headless.ts';

/** Starts the horde scene. The function that it returns takes one whole step, and gives its ms. */
export async function openHorde(count: number, leastAlive = count): Promise<() => number> {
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
      if (alive < leastAlive) throw new Error(`Only ${alive} of ${count} enemies are alive.`);
      return ms;
    }
    throw new Error(`The horde has stopped stepping, in the phase "${engine.game.phase}".`);
  };
}

/** The kills so far. */
export const kills = (): number => engine.game.kills;

/** Burns ever wider circles round the ship until one holds enough dust that has not been burnt. */
function lightLoop(): void {
  for (let radius = 300; burnPath(circlePath(engine.ship, radius)) === 0; radius += 50);
}

/** The great blasts, each of which is set off round the ship. */
export const BLASTS = { 'A loop': lightLoop, 'A Purge': () => PRIZES.purge.give() };
