// A whole step of the horde scene, in Node: `npx tsx bench/horde.ts`.

import { HORDE } from '../src/app/scenes/fights.ts';
import * as engine from '../src/engine/index.ts';
import { IDLE } from '../src/game/headless.ts';
import type { Ui } from '../src/ui/index.ts';

const WARM_UP_FRAMES = 300;
const FRAMES = 400;

await engine.initPhysics();
for (const count of [2000, 20_000]) {
  // The horde scene has no use for an interface.
  const { rules, source } = HORDE.open({ count, show: undefined, ui: {} as Ui, controls: IDLE });
  engine.setRules(rules);
  engine.setInputSource(source);
  engine.startNewGame({ seed: 's1' });

  const stepsMs: number[] = [];
  for (let frame = 0; frame < WARM_UP_FRAMES + FRAMES; frame++) {
    const start = performance.now();
    engine.gameLoopTick(frame * engine.SIM_DT * 1000);
    if (frame >= WARM_UP_FRAMES && engine.game._stepsThisFrame === 1)
      stepsMs.push(performance.now() - start);
  }
  const median = stepsMs.toSorted((a, b) => a - b)[stepsMs.length >> 1]!;
  console.log(`${count} enemies: ${median.toFixed(1)} ms a step`);
}
