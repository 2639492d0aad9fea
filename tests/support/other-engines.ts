// Captures that one JavaScript engine makes for another. `record` and `replay` run in either.

import * as engine from '../../src/engine/index.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { startHeadless } from '../../src/game/headless.ts';
import * as state from '../../src/game/state.ts';

/** A page that draws next to nothing. */
export const QUERY = '?autoplay&renderer=webgl2&quality=low&dpr=0.25&noParticles&noBackground';

/** Has the autopilot fly ten seconds into the second sector. Gives the capture's text. */
export async function record(hull: string) {
  const live = globalThis.starwake.engine;
  const { voyage } = globalThis.starwake.state;
  live.startNewGame({ seed: `made by ${hull}`, hull });
  const isEnough = () => voyage().sector > 1 && voyage().sectorTime > 10;
  for (let frame = 0; !isEnough() && live.game.phase !== 'dead'; frame++)
    live.gameLoopTick((frame * 1000) / 60);
  const { sector } = voyage();
  const step = live.game._simFrame;
  const capture = live.getCapture()!;
  live.endGame();
  return { sector, step, hash: capture.endHash, text: await live.writeCapture(capture) };
}

/** Checks a capture's text against this engine's rules. */
export async function replay(text: string) {
  const live = globalThis.starwake.engine;
  const { outcome, summary } = live.checkCapture(await live.readCapture(new Blob([text])));
  const result = { outcome, summary, step: live.game._simFrame, hash: live.hashState() };
  live.endGame();
  return result;
}

/** Gives Node the global that those two find in a page. */
export async function hostInNode(): Promise<void> {
  await startHeadless({ seed: '' }, AUTOPILOT);
  Object.assign(globalThis, { starwake: { engine, state } });
}
