// The looks of the fusions that are made of energy and fire.

import { easeOutCubic, magnitude, smoothstepRange, TAU } from '../../engine/core/math/index.ts';
import { ship } from '../../engine/core/state/index.ts';
import {
  courseOf,
  halo,
  light,
  lightning,
  line,
  ripple,
  shed,
  solid,
  strew,
  toss,
} from '../brush.ts';
import { shock } from '../effects/blast.ts';
import { slide, spanBeam } from './beams.ts';
import type { WeaponLook } from './look.ts';

/** How far up the screen a bolt from the sky starts. */
const SKY = 300;

/** Bolts from the sky, each into the eye of its own whirling cloud. */
export const tempest: WeaponLook = {
  effects: {
    lightning: {
      emit: (stage, cue) => toss(stage, 'crackle', cue, 160, 4).speed(520),
      life: 0.7,
      draw(stage, cue, t) {
        const strike = Math.max(0, 1 - 2.2 * t);
        // A volley's clouds cover much of the view, so they must not all light up in one frame.
        const swell = Math.min(1, 6 * t);
        light(stage, 'storm', cue, cue.size * (1.9 + 0.7 * easeOutCubic(t)))
          .turned(cue.seed * TAU - 2.5 * t)
          .tint(0xffffff, 0.32 * swell * (1 - t));
        stage.frame.forces
          .add(cue.x, cue.y, 1.8 * cue.size)
          .hollow(0.4)
          .swirl(-2200 * (1 - t));
        if (strike === 0) return;
        light(stage, 'flare', cue, 1.2 * cue.size).tint(cue.color, 0.5 * swell * strike);
        cue.vx = (cue.seed - 0.2) * 130;
        cue.vy = -SKY;
        lightning(stage, cue, cue.seed, 11 * strike + 2, 0x8a90ff, 1.4 * Math.sqrt(swell) * strike);
        slide(cue, 0.4).vx -= 150;
        cue.vy *= 0.4;
        lightning(stage, cue, cue.seed + 1, 6, 0x8a90ff, swell * strike);
      },
    },
  },
};

/** A black hole that swallows the dust, and then gives it all back along two jets. */
export const singularity: WeaponLook = {
  fly(stage, at, { age, life, area }) {
    const open = Math.min(easeOutCubic(Math.min(1, 3 * age)), 0.15 + 5 * life);
    for (let i = 0; i < 3; i++) {
      const fall = (age * 1.1 + i / 3) % 1;
      stage.frame.world
        .ring(at.x, at.y, 40 + area * (1 - fall * fall), 2, 0.4, 22)
        .turned(i * 2.1 + 4 * fall)
        .tint(at.color, 0.9 * fall * open);
    }
    halo(stage, at, 150 * open, 0.5);
    solid(stage, 'singularity', at, 4.6 * at.size * open)
      .turned(6 * age)
      .tint(0xffffff, 1.2);
    stage.frame.forces
      .add(at.x, at.y, 1.5 * area)
      .hollow(0.25)
      .outward(-1500)
      .swirl(800)
      .ragged(0.9, at.seed);
    toss(stage, 'infall', at, 3600 * stage.dt)
      .scatter(1.2 * area)
      .speed(-260);
  },
  effects: {
    explosion: {
      emit(stage, cue) {
        shock(stage, cue, cue.size);
        for (let side = 0; side < 2; side++)
          toss(stage, 'spark', cue, 700, 6)
            .speed(1100)
            .aim(cue.seed * TAU + side * Math.PI, 0.14);
      },
      life: 0.7,
      blast: { reach: 1.2, flash: 0.42, force: 4200, ragged: 0.3, ring: 1.2 },
      draw: (stage, cue, t) =>
        stage.frame.world
          .glow(cue.x, cue.y, cue.size * (1 + t))
          .stretched(1, 0.07)
          .turned(cue.seed * TAU)
          .tint(cue.color, 4 * (1 - t) ** 2),
    },
  },
};

/** Crystals whose thin white rays sweep fans of afterglow. In a stall the rays go out. */
export const corona: WeaponLook = {
  fly(stage, at, bullet) {
    const { frame, pose } = stage;
    const { angle } = bullet;
    spanBeam(stage, at, bullet, 58);
    if (!ship.stalled) {
      const length = magnitude(at.vx, at.vy);
      for (let i = 1; i <= 4; i++) {
        const behind = angle - 0.035 * i;
        const middle = 58 + length / 2;
        frame.world
          .glow(
            pose.x + Math.cos(behind) * middle,
            pose.y + Math.sin(behind) * middle,
            0.7 * length,
          )
          .stretched(1, 0.1)
          .turned(behind)
          .tint(0xffb050, 0.5 - 0.09 * i);
      }
      line(stage, at.x, at.y, at.vx, at.vy, at.size * 1.1).tint(at.color, 1.3);
      strew(stage, 'ion', at, 2200 * stage.dt)
        .life(0.45)
        .speed(8);
      frame.forces
        .add(at.x + 0.65 * at.vx, at.y + 0.65 * at.vy, 110)
        .push(-900 * Math.sin(angle), 900 * Math.cos(angle));
      light(stage, 'flare', { x: at.x + at.vx, y: at.y + at.vy }, 70)
        .turned(angle)
        .tint(at.color, 1.3);
    }
    solid(stage, 'corona', at, 44)
      .turned(angle)
      .tint(0xffffff, ship.stalled ? 0.4 : 1.2);
  },
};

/** Green spirits that weave toward their prey, and open into flowers of flame. */
export const wildfire: WeaponLook = {
  flocks: true,
  fly(stage, at, { age }) {
    const course = courseOf(at) + 0.3 * Math.sin(16 * age + at.seed * TAU);
    halo(stage, at, 40, 0.45);
    light(stage, 'wisp', at, 54).turned(course).tint(0xffffff, 1);
    shed(stage, 'ion', at, 1100).color(0x70ff50).speed(30).scatter(5);
  },
  effects: {
    explosion: {
      emit: (stage, cue) =>
        toss(stage, 'ion', cue, 2.5 * cue.size, 2)
          .speed(2 * cue.size)
          .drift(0, -40),
      life: 0.5,
      draw(stage, cue, t) {
        const { x, y } = cue;
        const reach = cue.size * (0.2 + 0.55 * easeOutCubic(t));
        stage.frame.forces
          .add(x, y, 1.6 * cue.size)
          .swirl(1600 * (1 - t))
          .outward(700);
        for (let i = 0; i < 5; i++) {
          const angle = TAU * (cue.seed + i / 5) + 1.4 * t;
          cue.x = x + Math.cos(angle) * reach;
          cue.y = y + Math.sin(angle) * reach;
          light(stage, 'flame', cue, cue.size)
            .turned(angle + 3.9)
            .tint(0x70ff70, 0.5 * (1 - t));
        }
      },
    },
  },
};

/** A star that boils inside the ring of its reach. It dims as it passes beneath the ship. */
export const sun: WeaponLook = {
  isLow: true,
  fly(stage, at) {
    const { frame, pose, dt } = stage;
    const clear =
      0.4 + 0.6 * smoothstepRange(20, 0.8 * at.size, magnitude(at.x - pose.x, at.y - pose.y));
    at.color = 0xff8a20;
    halo(stage, at, 1.4 * at.size, 0.25);
    ripple(stage, at, at.size, 0.45, 0.15);
    light(stage, 'sun', at, 1.45 * at.size)
      .turned(-0.3 * frame.time)
      .tint(0xff6018, 0.3 * clear);
    solid(stage, 'sun', at, 1.1 * at.size)
      .turned(0.5 * frame.time)
      .tint(0xffffff, 0.95 * clear);
    toss(stage, 'fire', at, 1800 * dt)
      .scatter(0.6 * at.size)
      .speed(1.5 * at.size)
      .drift(at.vx, at.vy)
      .life(0.7);
    frame.forces
      .add(at.x, at.y, 1.4 * at.size)
      .hollow(0.5)
      .outward(900)
      .swirl(500);
  },
};
