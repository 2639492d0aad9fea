// The looks of the fusions that throw something solid.

import { easeOutCubic, TAU } from '../../engine/core/math/index.ts';
import { courseOf, light, line, rays, ripple, shed, solid, tail, toss } from '../brush.ts';
import { mixColor } from '../color.ts';
import { shock } from '../effects/blast.ts';
import { loft, type WeaponLook } from './look.ts';

/** Great blades in a blur of their own edges, each with a whirlwind in tow. */
export const scythe: WeaponLook = {
  fly(stage, at, { age }) {
    const { world, forces } = stage.frame;
    const spin = 13 * age + at.seed * TAU;
    for (let side = 0; side < 2; side++)
      world
        .ring(at.x, at.y, at.size * 1.1, 5, 0.36, at.size * 0.8)
        .turned(spin + side * Math.PI - 0.5)
        .tint(0x70ffd8, 0.8);
    solid(stage, 'scythe', at, 2.4 * at.size)
      .turned(spin)
      .tint(0xffffff, 1.25);
    forces
      .add(at.x, at.y, 2.4 * at.size)
      .hollow(0.4)
      .swirl(2600)
      .outward(-700);
    shed(stage, 'ion', at, 1500).color(0x70ffd8).scatter(at.size);
  },
  effects: {
    impact: {
      emit: (stage, cue) => toss(stage, 'crackle', cue, 30, 1).aim(cue.seed * TAU, 0.3),
      life: 0.2,
      draw: (stage, cue, t) =>
        stage.frame.world
          .bolt(cue.x, cue.y, 60 + 50 * t, 8 * (1 - t))
          .turned(cue.seed * TAU)
          .tint(cue.color, 1.8),
    },
  },
};

/** Pucks that rule their zigzag in light, and leave a diamond at each corner. */
export const ricochet: WeaponLook = {
  flocks: true,
  fly(stage, at, { age }) {
    tail(stage, at, courseOf(at), 60, 24).tint(at.color, 0.9);
    solid(stage, 'disc', at, 32)
      .turned(20 * age)
      .tint(0xffffff, 1.4);
    ripple(stage, at, 16, 1.2);
    shed(stage, 'ion', at, 2600).speed(3).life(0.6);
  },
  effects: {
    impact: {
      emit: (stage, cue) => toss(stage, 'crackle', cue, 24, 1).speed(260),
      life: 0.35,
      draw(stage, cue, t) {
        const reach = 14 + 18 * easeOutCubic(t);
        line(stage, cue.x, cue.y, -0.07 * cue.vx, -0.07 * cue.vy, 6).tint(cue.color, 0.8 * (1 - t));
        for (let i = 0; i < 4; i++) {
          const x = Math.cos((i * TAU) / 4) * reach;
          const y = Math.sin((i * TAU) / 4) * reach;
          line(stage, cue.x + x, cue.y + y, -y - x, x - y, 5).tint(cue.color, 1.3 * (1 - t));
        }
      },
    },
  },
};

/** A bundle that opens into a ring of golden fireworks. */
export const cluster: WeaponLook = {
  flocks: true,
  fly(stage, at, bullet) {
    const isShell = bullet.pierce > 0;
    if (!isShell) loft(at, bullet, 30);
    tail(stage, at, courseOf(at), isShell ? 90 : 44, isShell ? 26 : 13).tint(at.color, 1);
    solid(stage, 'cluster', at, isShell ? 44 : 18)
      .turned(9 * bullet.age)
      .tint(0xffffff, 1.3);
    shed(stage, 'spark', at, isShell ? 900 : 260)
      .speed(50)
      .life(0.4);
  },
  effects: {
    explosion: {
      emit: (stage, cue) => shock(stage, cue, cue.size * 0.9, 7),
      life: 0.65,
      blast: { reach: 1, flash: 0.35, force: 1500, ragged: 0.3, ring: 0 },
      draw(stage, cue, t) {
        const { x, y } = cue;
        const reach = cue.size * (0.2 + 0.75 * easeOutCubic(t));
        for (let i = 0; i < 8; i++) {
          const angle = TAU * (cue.seed + i / 8);
          cue.x = x + Math.cos(angle) * reach;
          cue.y = y + Math.sin(angle) * reach + 14 * t * t;
          light(stage, 'flare', cue, 40 * (1 - 0.5 * t)).tint(cue.color, 1.15 * (1 - t));
        }
      },
    },
  },
};

/** A tumbling rock behind a bow shock, at the head of a comet's tail. */
export const meteor: WeaponLook = {
  fly(stage, at, { age, life }) {
    const { world, forces } = stage.frame;
    const course = courseOf(at);
    const size = at.size * Math.min(1, 0.3 + 4 * age, 0.1 + 5 * life);
    const flame = {
      x: at.x - Math.cos(course) * 1.3 * size,
      y: at.y - Math.sin(course) * 1.3 * size,
    };
    light(stage, 'flame', flame, 5.4 * size)
      .stretched(1.05 + 0.05 * Math.sin(age * 30), 1)
      .turned(course)
      .tint(0xffe0c0, 0.7);

    solid(stage, 'meteor', at, 1.85 * size).turned(course + 2.5 * age);
    world
      .ring(at.x, at.y, size * 1.02, 6, 0.45, 12)
      .turned(course)
      .tint(0xffb060, 0.9);
    forces
      .add(at.x, at.y, 2 * size)
      .outward(3000)
      .push(at.vx, at.vy);
    shed(stage, 'fire', at, 1800)
      .scatter(0.85 * size)
      .life(0.9);
    shed(stage, 'shard', at, 90).speed(150).scatter(size);
  },
  effects: {
    impact: {
      emit: (stage, cue) =>
        toss(stage, 'ooze', cue, 70, 2).speed(420).life(0.6).aim(courseOf(cue), 2.4),
    },
  },
};

/** Bombs that fall in ranks, and raise pillars of fire over glowing craters. */
export const barrage: WeaponLook = {
  fly(stage, at, bullet) {
    const height = loft(at, bullet, 60);
    tail(stage, at, courseOf(at), 70, 7).tint(0xb0c8ff, 0.5);
    solid(stage, 'bomb', at, 30 + 14 * height)
      .turned(courseOf(at))
      .tint(0xffffff, 1.4);
  },
  effects: {
    explosion: {
      emit: (stage, cue) =>
        toss(stage, 'fire', cue, 2 * cue.size, 4)
          .speed(2.6 * cue.size)
          .scatter(0.3 * cue.size)
          .drift(0, -110)
          .life(0.8),
      life: 0.8,
      isLow: true,
      blast: { reach: 1.1, flash: 0, force: 1800, ragged: 0.8, ring: 0 },
      draw(stage, cue, t) {
        const spread = easeOutCubic(t);
        const left = (1 - t) ** 2;
        ripple(stage, cue, cue.size * (0.3 + 0.7 * spread), 0.5 * left).stretched(1, 0.7);
        light(stage, 'cinder', cue, 1.3 * cue.size)
          .stretched(1, 0.7)
          .tint(0xff7040, 0.35 * (1 - t));
        rays(stage, cue, 5, cue.size * spread, 6, left);
        cue.y -= 0.45 * cue.size * spread;
        light(stage, 'flame', cue, cue.size * (0.7 + 0.6 * spread))
          .turned(-TAU / 4)
          .tint(0xffffff, 1.1 * left);
        cue.y -= 0.4 * cue.size * spread;
        solid(stage, 'fireball', cue, cue.size * (0.4 + 0.9 * spread))
          .stretched(1, 0.6)
          .tint(mixColor(0xffd070, 0x584450, spread), 1 - t)
          .cover(1 - t);
      },
    },
  },
};
