import { BIOMES } from '../../content/index.ts';
import { along } from '../../engine/core/math/index.ts';
import { game, ship } from '../../engine/core/state/index.ts';
import { type InputSource, setSteering } from '../../engine/input/source.ts';
import { idsOf } from '../../game/catalog/table.ts';
import { CHUNK_SIZE, hubAt } from '../../game/world/layout.ts';
import { MAX_ENEMIES, type Scene } from './scene.ts';
import { inBiome, moveShipTo, sectorRules } from './sectors.ts';
import { surround, autopilotUntilTouched } from './staging.ts';

/** The ship weaves for some seconds and then flies a circle, over and over. Angles are radians. */
const COURSE = { weaving: 4, sway: 0.55, circling: 4.6, heading: 0.2 };

function courseAt(time: number): number {
  const { weaving, sway, circling, heading } = COURSE;
  const t = time % (weaving + circling);
  if (t < weaving) return heading + sway * Math.sin((2 * Math.PI * t) / weaving);
  return heading + (2 * Math.PI * (t - weaving)) / circling;
}

const onCourse: InputSource = {
  sample(input) {
    const course = courseAt(game.time);
    setSteering(input, Math.cos(course), Math.sin(course));
    input.boost = false;
  },
};

/** An unarmed ship that weaves and loops through a biome's dust. Its count is of the enemies there at first. */
export const STARDUST: Scene = {
  maxCount: MAX_ENEMIES,
  subjects: idsOf(BIOMES),
  open: ({ count = 0, show, controls }) => ({
    source: autopilotUntilTouched(controls, onCourse),
    rules: sectorRules({
      changes: inBiome(idsOf(BIOMES).find((id) => id === show) ?? 'drift'),
      start() {
        game.spawnProfile = 'none';
        game.mission = null;
        ship.weapons = [];
        moveShipTo(along(hubAt(0, 0), Math.PI / 5, 0.4 * CHUNK_SIZE));
        surround(count, 900);
      },
    }),
  }),
};
