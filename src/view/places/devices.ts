// What the ship can set off or break.

import { TAU } from '../../engine/core/math/index.ts';
import { world, type WorldSites } from '../../engine/core/state/index.ts';
import { SITES } from '../../game/content/sites.ts';
import { CRATE_HITS } from '../../game/world/sites/crates.ts';
import { DISCO, PYLON } from '../../game/world/sites/devices.ts';
import { halo, light, lightning, line, makeSpot, noise, type Spot, strew } from '../brush.ts';
import type { Stage } from '../stage.ts';
import { emit, figure, type Look, meter, satellite } from './look.ts';

type Pylon = WorldSites['connNodes'][number];

const BEAM_COLORS = [0x40d8ff, 0xd070ff, 0xffd25a];
const GLINTS = 16;
/** Lightning takes a new path this many times a second. */
const CRACKLE = 14;

const span = makeSpot();

function drawBeams(stage: Stage, at: Spot, angle: number, gain: number): void {
  const { world: layer, forces, time } = stage.frame;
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
    line(stage, at.x, at.y, span.vx, span.vy, 2 * DISCO.halfWidth).tint(span.color, 0.4 * gain);
    line(stage, at.x, at.y, span.vx, span.vy, 7).tint(0xffffff, 0.7 * gain);
    for (let glint = 0; glint < 4; glint++)
      satellite(
        stage,
        'flare',
        at,
        DISCO.length * ((0.7 * time + glint / 4 + noise(i)) % 1),
        bearing,
        0.9,
      )
        .cover(0)
        .tint(0xffffff, gain);
    satellite(stage, 'flare', at, DISCO.length, bearing, 1.3)
      .cover(0)
      .tint(span.color, 1.5 * gain);
    strew(stage, 'ion', span, 1500 * gain * stage.dt).speed(30);
  }
  forces
    .add(at.x, at.y, DISCO.length)
    .hollow(0.5)
    .swirl(260 * gain);
}

/** A ball of mirrors, which throws spots of colour until it is rammed, and then beams. */
export const DISCO_BALL: Look<WorldSites['discoBalls'][number]> = {
  color: SITES.disco.color,
  overhang: DISCO.length + 20,
  draw(stage, at, { angle, timer }) {
    const { time } = stage.frame;
    if (timer !== null) {
      drawBeams(stage, at, angle, Math.min(1, 3 * timer, 4 * (DISCO.seconds - timer)));
      meter(stage, at, at.size + 12, timer / DISCO.seconds, 4);
    }
    for (let i = 0; i < GLINTS; i++) {
      const distance = at.size * (1.5 + 2 * noise(i));
      satellite(stage, 'flare', at, distance, 2.4 * i + 0.45 * time, 0.55)
        .cover(0)
        .tint(BEAM_COLORS[i % BEAM_COLORS.length]!, 0.9 + 0.5 * Math.sin(2 * time + i));
    }
    halo(stage, at, 3.2 * at.size, 0.6);
    figure(stage, 'discoBall', at)
      .turned(0.2 * Math.sin(0.8 * time) + angle)
      .tint(0xffffff, 1.15);
    for (let i = 0; i < 3; i++) {
      const age = 1.2 * time + i / 3;
      satellite(
        stage,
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

/** A pylon. A live one crackles, inside a gauge of the time that it has left. */
export const COIL: Look<Pylon> = {
  color: SITES.pylons.color,
  overhang: 70,
  draw(stage, at, { timer }) {
    const { time } = stage.frame;
    halo(stage, at, 4 * at.size, timer > 0 ? 0.8 : 0.3);
    meter(stage, at, 1.7 * at.size, timer / PYLON.seconds, 3);
    figure(stage, 'coil', at).turned(TAU * at.seed);
    light(stage, 'flare', at, timer > 0 ? 110 : 40 + 10 * Math.sin(3 * time)).tint(at.color, 1.5);
    for (let i = 0; timer > 0 && i < 3; i++) {
      const seed = noise(Math.floor(time * CRACKLE), i + at.seed);
      at.vx = Math.cos(TAU * seed) * 2 * at.size;
      at.vy = Math.sin(TAU * seed) * 2 * at.size;
      lightning(stage, at, seed, 4, at.color, 1);
    }
  },
};

function drawLink(stage: Stage, a: Pylon, b: Pylon): void {
  span.x = stage.x(a.x);
  span.y = stage.y(a.y);
  span.vx = b.x - a.x;
  span.vy = b.y - a.y;
  span.color = SITES.pylons.color;
  if (!stage.sees(span.x, span.y, Math.abs(span.vx) + Math.abs(span.vy))) return;
  const isLive = a.timer > 0 && b.timer > 0;
  line(stage, span.x, span.y, span.vx, span.vy, isLive ? 3 * PYLON.halfWidth : 4).tint(
    span.color,
    isLive ? 0.1 : 0.16,
  );
  if (!isLive) return;
  const beat = Math.floor(stage.frame.time * CRACKLE) + a.slot * b.slot;
  lightning(stage, span, noise(beat), 11, span.color, 1.1);
  lightning(stage, span, noise(beat, 1), 5, 0x8090ff, 0.9);
  strew(stage, 'crackle', span, 500 * stage.dt).speed(160);
}

/** The lightning between live pylons, and a faint line where there could be some. */
export function drawLinks(stage: Stage): void {
  const pylons = world.connNodes;
  for (let i = 0; i < pylons.length; i++)
    for (let j = i + 1; pylons[j]?.group === pylons[i]!.group; j++)
      drawLink(stage, pylons[i]!, pylons[j]!);
}

/** A crate, which cracks further open with each knock. */
export const CRATE: Look<WorldSites['destructibles'][number]> = {
  color: SITES.depot.color,
  overhang: 40,
  draw(stage, at, { hits, hitTimer, slot }) {
    const struck = Math.min(1, 8 * hitTimer);
    halo(stage, at, 2.6 * at.size, 0.35);
    figure(stage, 'crate', at, 1.05 + 0.15 * struck)
      .turned(slot + 0.1 * Math.sin(stage.frame.time + slot))
      .flash(0.7 * struck);
    for (let i = 0; i < 2 * (CRATE_HITS - hits); i++) {
      at.vx = Math.cos(2.4 * i + slot) * 0.9 * at.size;
      at.vy = Math.sin(2.4 * i + slot) * 0.9 * at.size;
      lightning(stage, at, at.seed + i, 4.5, at.color, 1.2);
    }
    emit(stage, 'ember', at, 160 * (CRATE_HITS - hits)).speed(70);
  },
};
