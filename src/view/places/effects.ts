import { easeOutCubic, magnitude, TAU } from '../../engine/core/math/index.ts';
import { world } from '../../engine/core/state/index.ts';
import type { BiomeId } from '../../game/content/biomes.ts';
import type { SpriteId } from '../art/atlas.ts';
import { ROCKS } from '../art/rock/index.ts';
import {
  courseOf,
  halo,
  light,
  lightning,
  line,
  noise,
  partDust,
  rays,
  ripple,
  strew,
  toss,
} from '../brush.ts';
import { hueColor, mixColor } from '../color.ts';
import { burst, shock } from '../effects/blast.ts';
import type { Cue, Recipe, Recipes } from '../effects/recipe.ts';
import type { Stage } from '../stage.ts';
import { field, satellite } from './look.ts';

/** Pieces, each about `width` across, that tumble outward and dwindle as `t` runs from 0 to 1. */
function debris(
  stage: Stage,
  cue: Cue,
  t: number,
  id: SpriteId,
  count: number,
  width: number,
): void {
  for (let i = 0; i < count; i++) {
    const chance = noise(cue.seed, i);
    const distance = (0.5 * cue.size + 110 * easeOutCubic(t)) * (0.5 + chance);
    const scale = ((0.6 + 0.6 * chance) * (1 - t ** 3) * width) / stage.sprites[id].width;
    satellite(stage, id, cue, distance, (TAU * (i + chance)) / count, scale).turned(
      TAU * chance + 12 * (chance - 0.5) * t,
    );
  }
}

/** Something that breaks into pieces of a sprite. */
function shatter(pieces: () => SpriteId, count: number, width: number): Recipe {
  return {
    emit(stage, cue) {
      burst(stage, cue, 160, 110);
      toss(stage, 'shard', cue, 110, 8).scatter(cue.size / 2);
    },
    life: 0.8,
    blast: { reach: 3, flash: 0.9, force: 1500, ragged: 0.9, ring: 0 },
    draw: (stage, cue, t) => debris(stage, cue, t, pieces(), count, width),
  };
}

/** Something won: its own light swells and fades, among rays. */
function fanfare(id: SpriteId): Recipe {
  return {
    emit(stage, cue) {
      shock(stage, cue, cue.size + 70, 12);
      toss(stage, 'shard', cue, 60 + cue.size, 8).speed(200 + 2 * cue.size);
    },
    life: 0.75,
    blast: { reach: 1.8, flash: 0, force: 1700, ragged: 0.3, ring: 1.1 },
    draw(stage, cue, t) {
      const reach = cue.size + 70 * easeOutCubic(t);
      field(stage, id, cue, reach, 0.9 * (1 - t) ** 2).turned(cue.seed + 0.5 * t);
      rays(stage, cue, 12, 1.7 * reach, 9, 1.1 * (1 - t) ** 2);
      light(stage, 'flare', cue, 180)
        .turned(t)
        .tint(cue.color, 1.4 * (1 - t));
    },
  };
}

/** Forks of lightning from the middle to the rim. */
const DISCHARGE: Recipe = {
  emit: (stage, cue) =>
    toss(stage, 'crackle', cue, 4 * cue.size, 8)
      .scatter(0.7 * cue.size)
      .speed(200),
  life: 0.4,
  blast: { reach: 1, flash: 0, force: 700, ragged: 0.6, ring: 1 },
  draw(stage, cue, t) {
    for (let i = 0; i < 7; i++) {
      cue.vx = Math.cos(TAU * (i / 7 + cue.seed)) * cue.size;
      cue.vy = Math.sin(TAU * (i / 7 + cue.seed)) * cue.size;
      lightning(stage, cue, cue.seed + i + Math.floor(4 * t), 7, cue.color, 1.3 * (1 - t));
    }
  },
};

/** Rings that follow one another outward. */
const PULSES: Recipe = {
  emit: (stage, cue) => shock(stage, cue, cue.size, 10),
  life: 1.1,
  blast: { reach: 1, flash: 0, force: 1900, ragged: 0.2, ring: 1 },
  draw(stage, cue, t) {
    for (let i = 1; i <= 2; i++) {
      const own = Math.max(0, (t - 0.18 * i) / (1 - 0.18 * i));
      ripple(stage, cue, cue.size * easeOutCubic(own), 1.1 * (1 - own), 0.15);
    }
  },
};

const CONFETTI: Recipe = {
  emit(stage, cue) {
    for (let i = 0; i < 6; i++)
      toss(stage, 'shard', cue, 90, 4)
        .color(hueColor(0.1 + 0.13 * i))
        .speed(430)
        .life(1.2);
  },
  life: 0.6,
  blast: { reach: 2, flash: 0, force: 1600, ragged: 0.5, ring: 1 },
};

const FLAME_SPACING = 84;

/** A river of fire down the lane that was forecast. */
const SOLAR_FLARE: Recipe = {
  emit(stage, cue) {
    strew(stage, 'fire', cue, 8000)
      .scatter(0.8 * cue.size)
      .aim(courseOf(cue), 0.7)
      .speed(320);
    strew(stage, 'spark', cue, 1500).scatter(cue.size).speed(260);
  },
  life: 0.75,
  isGlaring: true,
  draw(stage, cue, t) {
    const gain = (1 - t) ** 1.5 * cue.glare;
    const length = magnitude(cue.vx, cue.vy);
    partDust(stage, cue, 2.4 * cue.size, 2200 * (1 - t));
    line(stage, cue.x, cue.y, cue.vx, cue.vy, 0.5 * cue.size * (1 - t)).tint(cue.color, 1.2 * gain);
    for (let i = 0; i * FLAME_SPACING < length; i++) {
      const chance = noise(cue.seed, i);
      const width = cue.size * (1.7 + 1.3 * chance + 1.2 * easeOutCubic(t));
      satellite(
        stage,
        'fireball',
        cue,
        i * FLAME_SPACING + 220 * t,
        courseOf(cue),
        width / stage.sprites.fireball.width,
      )
        .turned(TAU * chance + 3 * (chance - 0.5) * t)
        .cover(0)
        .tint(mixColor(0xffa030, 0xd04810, Math.max(t, chance)), 0.7 * gain);
    }
  },
};

/** The bursts of sites and missions, by their source. */
export const PLACE_LOOKS: Record<string, { effects: Recipes }> = {
  goal: { effects: { prize: fanfare('dome') } },
  event: { effects: { prize: fanfare('dome') } },
  regen: { effects: { prize: fanfare('dome') } },
  sigil: { effects: { prize: fanfare('runes') } },
  portal: { effects: { prize: fanfare('vortex'), shockWave: PULSES } },
  sentry: { effects: { shockWave: PULSES } },
  jellyfish: { effects: { shockWave: DISCHARGE } },
  pylons: { effects: { shockWave: DISCHARGE } },
  disco: { effects: { shockWave: CONFETTI, prize: CONFETTI } },
  flare: { effects: { strike: SOLAR_FLARE } },
  depot: { effects: { prize: shatter(() => 'junk0', 6, 19) } },
  comet: { effects: { prize: shatter(() => ROCKS.rime[2]!, 9, 16) } },
  belt: { effects: { explosion: shatter(() => ROCKS[world.biomeId as BiomeId][1]!, 7, 22) } },
  garden: {
    effects: {
      prize: {
        emit: (stage, cue) => toss(stage, 'ion', cue, 700, 6).speed(170).life(1.4),
        life: 0.85,
        draw(stage, cue, t) {
          halo(stage, cue, 3 * cue.size, 0.8 * (1 - t));
          debris(stage, cue, t, 'petal', 7, 36);
        },
      },
    },
  },
  gem: {
    effects: {
      xpCollected: {
        emit: (stage, cue) => toss(stage, 'shard', cue, 12, 2).speed(130).life(0.4),
        life: 0.3,
        draw: (stage, cue, t) =>
          light(stage, 'flare', cue, 90 * (1 - t))
            .turned(t)
            .tint(cue.color, 1.6),
      },
    },
  },
};
