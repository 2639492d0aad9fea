// The looks of the area and the special weapons.

import { easeOutCubic, TAU } from '../../engine/core/math/index.ts';
import { ship } from '../../engine/core/state/index.ts';
import { courseOf, halo, light, rays, ripple, shed, solid, tail, toss } from '../brush.ts';
import { mixColor } from '../color.ts';
import { shock } from '../effects/blast.ts';
import { loft, type WeaponLook } from './look.ts';

/** A sigil that closes on the ship, and is then thrown wide on a wave of dust. */
export const nova: WeaponLook = {
  warm: (stage, at, readiness) =>
    light(stage, 'novaSigil', at, 170 - 70 * readiness)
      .turned(-2 * readiness)
      .tint(0xffffff, 0.55 * readiness),
  effects: {
    shockWave: {
      emit: (stage, cue) => shock(stage, cue, cue.size, 9),
      life: 0.6,
      isLow: true,
      blast: { reach: 1.05, flash: 0, force: 1500, ragged: 0.5, ring: 0.8 },
      draw: (stage, cue, t) =>
        light(stage, 'novaSigil', cue, cue.size * (0.5 + 1.5 * easeOutCubic(t)))
          .turned(0.7 * t)
          .tint(0xffffff, 0.6 * (1 - t) ** 2),
    },
  },
};

/** Shells on high arcs, which burst into stars of shrapnel round a puff of soot. */
export const flak: WeaponLook = {
  fly(stage, at, bullet) {
    const height = loft(at, bullet, 90);
    tail(stage, at, courseOf(at), 50, 9).tint(at.color, 0.6);
    solid(stage, 'flakShell', at, 22 + 12 * height)
      .turned(courseOf(at))
      .tint(0xffffff, 1.3);
    shed(stage, 'ion', at, 500).life(0.5).speed(4);
  },
  effects: {
    explosion: {
      emit: (stage, cue) =>
        toss(stage, 'shard', cue, 2 * cue.size, 5)
          .speed(4.2 * cue.size)
          .life(0.45),
      life: 0.55,
      blast: { reach: 1.1, flash: 0.4, force: 1500, ragged: 1, ring: 0 },
      draw(stage, cue, t) {
        const spread = easeOutCubic(t);
        solid(stage, 'fireball', cue, cue.size * (0.9 + spread))
          .turned(cue.seed * 9)
          .tint(0x6a6470, 0.6 * (1 - t))
          .cover(0.3 * (1 - t));
        rays(stage, cue, 11, cue.size * (0.5 + 1.1 * spread), 7, 1.8 * (1 - t) ** 2);
      },
    },
  },
};

/** A jet of flame, blue at its root, that billows as it goes. */
export const torch: WeaponLook = {
  fly(stage, at, { age, life }) {
    const t = age / (age + life);
    const course = courseOf(at);
    const gain = Math.min(1, 3 * (1 - t));
    if (t < 0.35) tail(stage, at, course, 24 + 200 * t, 20).tint(0x4a7cff, 1.4 - 4 * t);
    light(stage, 'flame', at, 30 + 2.7 * at.size)
      .stretched(1.6, at.seed < 0.5 ? 1 : -1)
      .turned(course)
      .tint(mixColor(0xffffff, 0xff9050, t * t), 0.9 * gain);
    shed(stage, 'fire', at, 1500)
      .scatter(at.size * 0.7)
      .drift(at.vx * 0.55, at.vy * 0.55)
      .life(0.4);
    stage.frame.forces.add(at.x, at.y, 30 + at.size).push(2.4 * at.vx, 2.4 * at.vy);
  },
};

/** Pucks that ping while they wait, and go off in three clean teal rings. */
export const mines: WeaponLook = {
  isLow: true,
  fly(stage, at, { age, life }) {
    const ping = (age * 0.8) % 1;
    halo(stage, at, 34, 0.5);
    ripple(stage, at, 12 + at.size * ping, 0.8 * (1 - ping));
    solid(stage, 'mine', at, 34 * Math.min(1, 0.4 + 3 * age, 0.2 + 3 * life))
      .turned(at.seed * TAU + age)
      .tint(0xffffff, 1.2);
  },
  effects: {
    explosion: {
      emit(stage, cue) {
        shock(stage, cue, cue.size, 6);
        for (let i = 0; i < 3; i++)
          toss(stage, 'spark', cue, 130, 2)
            .speed(5 * cue.size)
            .aim(TAU * (cue.seed + i / 3), 0.3);
      },
      life: 0.55,
      blast: { reach: 1.05, flash: 0.3, force: 2600, ragged: 0.1, ring: 0.6 },
      draw(stage, cue, t) {
        for (let i = 0; i < 3; i++)
          stage.frame.world
            .ring(cue.x, cue.y, cue.size * (0.2 + 0.6 * easeOutCubic(t)), 7 * (1 - t) + 1, 0.26)
            .turned(TAU * (cue.seed + (i + 0.5) / 3) + t)
            .tint(cue.color, 1.6 * (1 - t));
      },
    },
  },
};

/** Saws on a track of light, which wind the dust round the ship. In a stall they hang dark. */
export const blades: WeaponLook = {
  fly(stage, at, { area, angle }) {
    const { frame, pose } = stage;
    if (ship.stalled)
      return void solid(stage, 'blade', at, 2.2 * at.size)
        .turned(angle)
        .tint(0xffffff, 0.4);
    const bearing = Math.atan2(at.y - pose.y, at.x - pose.x);
    frame.world
      .ring(pose.x, pose.y, area, 7, 0.13)
      .turned(bearing - 0.36)
      .tint(0x58b8ff, 0.5);
    ripple(stage, at, at.size * 1.05, 0.6, 0.6);
    solid(stage, 'blade', at, 2.3 * at.size)
      .turned(frame.time * 17)
      .tint(0xffffff, 1.2);
    frame.forces.add(at.x, at.y, 46).push(-1500 * Math.sin(bearing), 1500 * Math.cos(bearing));
    shed(stage, 'ion', at, 500)
      .scatter(at.size * 0.6)
      .life(0.35);
  },
  effects: {
    impact: {
      emit: (stage, cue) =>
        toss(stage, 'spark', cue, 60, 3)
          .color(0xffd890)
          .speed(520)
          .life(0.3)
          .aim(courseOf(cue), 0.45),
    },
  },
};

/** A road of embers that cools from gold to red. */
export const wake: WeaponLook = {
  isLow: true,
  fly(stage, at, { age, life }) {
    const t = age / (age + life);
    const gain = Math.min(1, 8 * age) * (1 - t * t);
    at.color = mixColor(at.color, 0xc03408, t);
    // Each patch first darkens those beneath it, so that a pile keeps its grain instead of burning flat.
    stage.frame.world
      .glow(at.x, at.y, 1.5 * at.size)
      .tint(0)
      .cover(gain);

    light(stage, 'cinder', at, at.size * (2 + 0.5 * t))
      .turned(TAU * at.seed + (at.seed - 0.5) * age)
      .tint(mixColor(0xffffff, 0xc04818, t), 0.8 * gain);
    toss(stage, 'fire', at, 130 * gain * stage.dt)
      .scatter(0.8 * at.size)
      .speed(22)
      .drift(0, -40)
      .life(0.8);
  },
};
