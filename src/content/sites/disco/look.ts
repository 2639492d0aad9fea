import { TAU, world, type WorldSites } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { emitAlong, emitAt, halo, line, makeSpot, noise, type Spot } from '../../../view/brush.ts';
import { hueColor } from '../../../view/color.ts';
import type { Easel } from '../../../view/easel.ts';
import type { Recipe } from '../../../view/effects/recipe.ts';
import { figure, type Look, meter, satellite, type SiteLook } from '../../../view/places/look.ts';
import { drawNearby } from '../../../view/places/nearby.ts';
import { disco, DISCO } from './rules.ts';

export { sprites } from './art.ts';

const span = makeSpot();

const BEAM_COLORS = [0x40d8ff, 0xd070ff, 0xffd25a];
const GLINTS = 16;

function drawBeams(easel: Easel, at: Spot, angle: number, gain: number): void {
  const { world: layer, forces, time } = easel.frame;
  for (let i = 0; i < DISCO.beams; i++) {
    const bearing = angle + (TAU * i) / DISCO.beams;
    span.x = at.x;
    span.y = at.y;
    span.vx = Math.cos(bearing) * DISCO.length;
    span.vy = Math.sin(bearing) * DISCO.length;
    span.color = BEAM_COLORS[i % BEAM_COLORS.length]!;
    layer
      .glow(at.x + span.vx / 2, at.y + span.vy / 2, 0.62 * DISCO.length)
      .stretched(1, 0.16)
      .turned(bearing)
      .tint(span.color, 0.6 * gain);
    line(easel, at.x, at.y, span.vx, span.vy, 2 * DISCO.halfWidth).tint(span.color, 0.4 * gain);
    line(easel, at.x, at.y, span.vx, span.vy, 7).tint(0xffffff, 0.7 * gain);
    for (let glint = 0; glint < 4; glint++)
      satellite(
        easel,
        'flare',
        at,
        DISCO.length * ((0.7 * time + glint / 4 + noise(i)) % 1),
        bearing,
        0.9,
      )
        .cover(0)
        .tint(0xffffff, gain);
    satellite(easel, 'flare', at, DISCO.length, bearing, 1.3)
      .cover(0)
      .tint(span.color, 1.5 * gain);
    emitAlong(easel, 'ion', span, 1500 * gain * easel.dt).speed(30);
  }
  forces
    .add(at.x, at.y, DISCO.length)
    .hollow(0.5)
    .swirl(260 * gain);
}

/** A ball of mirrors, which throws spots of colour until it is rammed, and then beams. */
const DISCO_BALL: Look<WorldSites['discoBalls'][number]> = {
  color: disco.color,
  overhang: DISCO.length + 20,
  draw(easel, at, { angle, timer }) {
    const { time } = easel.frame;
    if (timer !== null) {
      drawBeams(easel, at, angle, Math.min(1, 3 * timer, 4 * (DISCO.seconds - timer)));
      meter(easel, at, at.size + 12, timer / DISCO.seconds, 4);
    }
    for (let i = 0; i < GLINTS; i++) {
      const distance = at.size * (1.5 + 2 * noise(i));
      satellite(easel, 'flare', at, distance, 2.4 * i + 0.45 * time, 0.55)
        .cover(0)
        .tint(BEAM_COLORS[i % BEAM_COLORS.length]!, 0.9 + 0.5 * Math.sin(2 * time + i));
    }
    halo(easel, at, 3.2 * at.size, 0.6);
    figure(easel, 'discoBall', at)
      .turned(0.2 * Math.sin(0.8 * time) + angle)
      .tint(0xffffff, 1.15);
    for (let i = 0; i < 3; i++) {
      const age = 1.2 * time + i / 3;
      satellite(
        easel,
        'flare',
        at,
        0.7 * at.size * noise(Math.floor(age), i),
        TAU * noise(i, Math.floor(age)),
        Math.sin(Math.PI * (age % 1)),
      )
        .facing(1, 0)
        .cover(0);
    }
  },
};

const CONFETTI: Recipe = {
  emit(easel, cue) {
    for (let i = 0; i < 6; i++)
      emitAt(easel, 'shard', cue, 90, 4)
        .color(hueColor(0.1 + 0.13 * i))
        .speed(430)
        .life(1.2);
  },
  life: 0.6,
  blast: { reach: 2, flash: 0, force: 1600, ragged: 0.5, ring: 1 },
};

export const look: SiteLook = {
  layer: 'above',
  draw(easel) {
    drawNearby(easel, world.discoBalls, DISCO_BALL);
  },
  effects: { disco: { shockWave: CONFETTI, prize: CONFETTI } },
};

export const icon: Drawing = {
  hub: circle(24, 24, 10),
  line: 'M24 3v6',
  faint: 'M24 14v10',
  spin: 8,
};
