// The looks of the forward and the seeking weapons.

import { easeOutCubic, magnitude } from '../../engine/core/math/index.ts';
import {
  courseOf,
  light,
  lightning,
  line,
  partDust,
  rays,
  ripple,
  shed,
  solid,
  strew,
  tail,
  toss,
} from '../brush.ts';
import { mixColor } from '../color.ts';
import { burst } from '../effects/blast.ts';
import { slide, spanBeam } from './beams.ts';
import type { WeaponLook } from './look.ts';

/** World units between the rings that a rail slug leaves. */
const RAIL_RING_SPACING = 62;

/** Cyan bolts that leave a thread of ions, and ring where they land. */
export const pulse: WeaponLook = {
  fly(stage, at, { age }) {
    const course = courseOf(at);
    // A volley leaves from one point, where its bolts would add up to a block of white.
    const gain = Math.min(1, 0.2 + 9 * age);
    tail(stage, at, course, Math.min(110, 20 + 1100 * age), 15).tint(at.color, 0.8 * gain);
    light(stage, 'pulseBolt', at, 54)
      .turned(course)
      .tint(0xffffff, 1.3 * gain);
    shed(stage, 'ion', at, 900).life(0.3);
  },
  effects: {
    impact: {
      emit: (stage, cue) => toss(stage, 'crackle', cue, 26, 2).aim(courseOf(cue), 1.4),
      life: 0.2,
      draw: (stage, cue, t) =>
        ripple(stage, cue, 10 + 20 * t, 1.6 * (1 - t))
          .stretched(0.55, 1)
          .turned(courseOf(cue)),
    },
  },
};

/** Steel flechettes out of a cone of fire, which blows the dust ahead. */
export const scatter: WeaponLook = {
  fly(stage, at, { life }) {
    const course = courseOf(at);
    tail(stage, at, course, 64, 8).tint(0xffa850, Math.min(1.1, 9 * life));
    solid(stage, 'pellet', at, 24).turned(course).tint(0xffffff, 1.5);
    shed(stage, 'spark', at, 130).speed(60).life(0.25);
  },
  effects: {
    muzzle: {
      emit: (stage, cue) =>
        toss(stage, 'spark', cue, 420, 8)
          .speed(760)
          .life(0.3)
          .aim(stage.pose.heading, 1)
          .drift(cue.vx, cue.vy),
      life: 0.22,
      draw(stage, cue, t) {
        const { x, y, heading } = stage.pose;
        const aheadX = Math.cos(heading);
        const aheadY = Math.sin(heading);
        stage.frame.world
          .ring(x, y, 50 + 120 * easeOutCubic(t), 2, 0.18, 70)
          .turned(heading)
          .tint(cue.color, 1.3 * (1 - t) ** 2);
        stage.frame.forces
          .add(x + aheadX * 150, y + aheadY * 150, 140)
          .push(aheadX * 2600, aheadY * 2600)
          .ragged(1, cue.seed);
      },
    },
    impact: {
      emit: (stage, cue) => toss(stage, 'shard', cue, 8, 1).life(0.3).aim(courseOf(cue), 1),
    },
  },
};

/** A violet line through a tunnel of rings, which leaves a canyon in the dust. */
export const rail: WeaponLook = {
  warm: (stage, at, readiness) =>
    toss(stage, 'infall', at, 900 * readiness * stage.dt)
      .scatter(90)
      .drift(at.vx, at.vy),
  effects: {
    trace: {
      emit(stage, cue) {
        strew(stage, 'ion', cue, 2200).scatter(cue.size * 0.3);
        strew(stage, 'spark', cue, 400).speed(500).aim(courseOf(cue), 0.5);
      },
      life: 0.6,
      draw(stage, cue, t) {
        const course = courseOf(cue);
        const rings = Math.floor(magnitude(cue.vx, cue.vy) / RAIL_RING_SPACING);
        const left = (1 - t) ** 2;
        line(stage, cue.x, cue.y, cue.vx, cue.vy, 4 + 1.3 * cue.size * left * left).tint(
          0x9a70ff,
          1.6 * left,
        );
        for (let i = 1; i <= rings; i++)
          stage.frame.world
            .ring(
              cue.x + (cue.vx * i) / rings,
              cue.y + (cue.vy * i) / rings,
              cue.size * (0.5 + easeOutCubic(t)) * (1 - (0.4 * i) / rings),
              4,
            )
            .stretched(0.35, 1)
            .turned(course)
            .tint(cue.color, 1.4 * left);
        partDust(stage, cue, 90, 2600 * left);
        if (t < 0.25)
          solid(stage, 'railSlug', slide(cue, 0.08 + 3.68 * t), 76)
            .turned(course)
            .tint(0xffffff, 1.5);
      },
    },
  },
};

/** Missiles on long contrails, which end in round fireballs. */
export const seeker: WeaponLook = {
  flocks: true,
  fly(stage, at) {
    const course = courseOf(at);
    tail(stage, at, course, 74, 17).tint(at.color, 1.5);
    solid(stage, 'missile', at, 34).turned(course).tint(0xffffff, 1.2);
    shed(stage, 'ember', at, 3600).speed(16).life(0.8);
  },
  effects: {
    explosion: {
      emit: (stage, cue) => burst(stage, cue, 5 * cue.size, 1.4 * cue.size),
      life: 0.6,
      blast: { reach: 1.3, flash: 0.6, force: 2000, ragged: 0.9, ring: 0.35 },
    },
  },
};

/** Lightning that writhes from one enemy to the next, with a burst of forks on each. */
export const arc: WeaponLook = {
  warm: (stage, at, readiness) =>
    light(stage, 'arcNode', at, 100)
      .turned(stage.frame.time * 9)
      .tint(0xffffff, 0.7 * readiness),
  effects: {
    trace: {
      emit(stage, cue) {
        strew(stage, 'ion', cue, 90).speed(40).life(0.5);
        toss(stage, 'crackle', slide(cue, 1), 22, 1);
      },
      life: 0.34,
      draw(stage, cue, t) {
        const seed = cue.seed + Math.floor(t * 4);
        lightning(stage, cue, seed, 9 - 4 * t, 0x5a9cff, 1.4 * (1 - t));
        lightning(stage, cue, seed + 0.5, 5, cue.color, 0.8 * (1 - t));
        slide(cue, 1);

        light(stage, 'arcNode', cue, 52)
          .turned(seed * 9)
          .tint(0xffffff, 0.75 * (1 - t));
      },
    },
  },
};

/** A golden lance from a lens, which swells and whitens as it burns. */
export const beam: WeaponLook = {
  warm: (stage, at, readiness) => ripple(stage, at, 70 - 36 * readiness, 0.9 * readiness),
  fly(stage, at, bullet) {
    const { time } = stage.frame;
    const heat = bullet.age / (bullet.age + bullet.life);
    const open = Math.min(1, 0.2 + 9 * bullet.age, 0.2 + 7 * bullet.life);
    const width = at.size * (1.5 + 1.3 * heat) * open;
    spanBeam(stage, at, bullet, 50);
    line(stage, at.x, at.y, at.vx, at.vy, 2.4 * width).tint(0xff8a10, 0.14);
    line(stage, at.x, at.y, at.vx, at.vy, width).tint(
      mixColor(0xffb020, at.color, heat),
      0.85 + 0.35 * heat,
    );
    for (let i = 0; i < 4; i++) {
      const share = (time * 1.8 + i / 4) % 1;
      stage.frame.world
        .glow(at.x + at.vx * share, at.y + at.vy * share, width * 1.1)
        .stretched(2, 1)
        .turned(bullet.angle)
        .tint(at.color, 0.7);
    }
    strew(stage, 'fire', at, (700 + 1500 * heat) * stage.dt)
      .speed(90)
      .drift(at.vx * 0.3, at.vy * 0.3);
    partDust(stage, at, 70, 900);
    solid(stage, 'lens', at, 40).turned(bullet.angle).tint(0xffffff, 1.2);
    slide(at, 1).seed = Math.floor(time * 14);
    light(stage, 'flare', at, 3.4 * width)
      .turned(time * 3)
      .tint(at.color, 1.3);
    rays(stage, at, 6, 2 * width, 5, 1.2);
    toss(stage, 'spark', at, 700 * stage.dt).speed(220);
  },
};
