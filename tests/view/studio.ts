// The game and its view, stepped by hand, for the tests that judge the picture.

import { armShip, stepUnharmed, surround } from '../../src/app/scenes/staging.ts';
import type { ArmId } from '../../src/content/index.ts';
import type { Point } from '../../src/engine/core/math/index.ts';
import { camera, game, placeAt, ship } from '../../src/engine/core/state/index.ts';
import { startNewGame } from '../../src/engine/run/lifecycle.ts';
import { gameLoopTick } from '../../src/engine/run/loop.ts';
import { setInputSource, setRules } from '../../src/engine/run/rules.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { MAX_WEAPON_LEVEL } from '../../src/game/catalog/weapon.ts';
import { addDust } from '../../src/game/dust/banks.ts';
import { burnPath } from '../../src/game/dust/loop.ts';
import { startRun } from '../../src/game/rules.ts';
import type { Itinerary } from '../../src/game/run/itinerary.ts';
import { currentSector } from '../../src/game/sector/pressure.ts';
import { voyage } from '../../src/game/state.ts';
import { streamChunks } from '../../src/game/world/chunks.ts';

/** A sector at the height of its crowd, as it is when the camera starts. */
export interface Take {
  sector: number;
  plan?: Partial<Itinerary>;
  weapons?: readonly ArmId[];
  hull?: string;
  crowd?: number;
}

let now = 0;

/** Starts a take, which the autopilot flies unharmed. In a boss's sector it starts in the arena. */
export function startTake({ sector, plan, weapons = [], hull, crowd = 0 }: Take): void {
  setInputSource(AUTOPILOT);
  setRules({
    start(runDef) {
      voyage().sector = sector;
      startRun(runDef, { missions: [{ type: 'beacons', reward: 'refit' }], ...plan });
      ship.xpGainMult = 0;
      armShip(weapons, MAX_WEAPON_LEVEL);
      if (crowd > 0) voyage().sectorTime = currentSector().crowd.seconds;
      if (game.bossArena) {
        const { x, y } = game.bossArena;
        game.bossArena.wakeTimer = 0;
        placeAt(ship, x, y);
        Object.assign(camera, { x, y, prevX: x, prevY: y });
        streamChunks();
      }
      surround(crowd, 900);
    },
    step: stepUnharmed,
  });
  startNewGame({ seed: 'look', hull: hull ?? 'kestrel' });
  gameLoopTick((now = 0));
}

/** Plays `seconds` at `fps`, and waits for `eachFrame` after each tick. */
export async function roll(
  seconds: number,
  fps: number,
  eachFrame: (left: number) => unknown = () => {},
): Promise<void> {
  for (let left = Math.round(seconds * fps) - 1; left >= 0; left--) {
    gameLoopTick((now += 1000 / fps));
    await eachFrame(left);
  }
}

/** Fills an oval with dust and sets it alight, as a loop that closes at a point on its rim would. */
export function igniteLoop(closing: Point, side: 1 | -1 = 1): void {
  const middle = { x: closing.x + 190 * side, y: closing.y };
  addDust(middle, 200);
  burnPath(
    Array.from({ length: 40 }, (_, i) => ({
      x: middle.x + 190 * Math.cos((i * Math.PI) / 20),
      y: middle.y + 130 * Math.sin((i * Math.PI) / 20),
    })),
  );
}
