import { BIOMES } from '../../content/index.ts';
import { along, angle, dist, type Point, TAU } from '../../engine/core/math/index.ts';
import { game, ship } from '../../engine/core/state/index.ts';
import { type InputSource, setSteering } from '../../engine/input/source.ts';
import { idsOf } from '../../game/catalog/table.ts';
import { liveWaves } from '../../game/combat/waves.ts';
import { measureLoop } from '../../game/dust/loop.ts';
import { quietSector } from '../../game/run/sandbox.ts';
import { isInRock } from '../../game/world/obstacles.ts';
import { MAX_ENEMIES, type Scene } from './scene.ts';
import { inBiome, sectorRules } from './sectors.ts';
import { autopilotUntilTouched, surround, topUpEnemies } from './staging.ts';

const ENEMIES = 120;
/** The radius of the circles that the ship flies, and the radians ahead on one that it steers for. */
const CIRCLE = { radius: 190, lead: 0.7 };
/** How far off it looks for dust. */
const SEARCH = [190, 380, 570];
/** It gives up on a circle after this many seconds. */
const PATIENCE = 9;

/** So many points, evenly round a circle. */
function ringAround(middle: Point, radius: number, count: number): Point[] {
  return Array.from({ length: count }, (_, i) => along(middle, (TAU * i) / count, radius));
}

/** The middle of the circle near the ship that is clear of rocks, and holds the most dust. */
function richestCircle(): Point {
  const worth = (middle: Point): number => {
    const path = ringAround(middle, CIRCLE.radius, 24);
    return path.some((point) => isInRock(point, 2 * ship.radius)) ? 0 : measureLoop(path).dust;
  };
  return SEARCH.flatMap((distance) => ringAround(ship, distance, 12))
    .map((middle) => ({ middle, dust: worth(middle) }))
    .reduce((best, each) => (each.dust > best.dust ? each : best)).middle;
}

/** Circles one bank of dust after another. */
function circlingPilot(): InputSource {
  let middle: Point | undefined;
  let chosenAt = 0;
  return {
    sample(input) {
      const isBurning = liveWaves().length > 0;
      if (!middle || isBurning || Math.abs(game.time - chosenAt) > PATIENCE) {
        if (!middle || game._simFrame % 10 === 0) middle = richestCircle();
        chosenAt = game.time;
      }
      const aim = along(middle, angle(middle, ship) + CIRCLE.lead, 1.1 * CIRCLE.radius);
      const away = dist(ship, aim) || 1;
      setSteering(input, (aim.x - ship.x) / away, (aim.y - ship.y) / away);
    },
  };
}

/** The ship burns loop after loop in a swarm. Its count is of enemies. */
export const LOOP: Scene = {
  maxCount: MAX_ENEMIES,
  subjects: idsOf(BIOMES),
  open({ count = ENEMIES, show, controls }) {
    const rules = sectorRules({
      changes: inBiome(idsOf(BIOMES).find((id) => id === show)),
      start() {
        quietSector();
        surround(count, 1400);
      },
    });
    const step = (): void => {
      rules.step();
      topUpEnemies(count, 200);
    };
    return { source: autopilotUntilTouched(controls, circlingPilot()), rules: { ...rules, step } };
  },
};
