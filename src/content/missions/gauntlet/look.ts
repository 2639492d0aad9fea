import { easeOutCubic, magnitude, TAU } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitAlong, halo, line, noise, partDust } from '../../../view/brush.ts';
import { mixColor } from '../../../view/color.ts';
import type { Easel } from '../../../view/easel.ts';
import type { Recipe } from '../../../view/effects/recipe.ts';
import type { MissionLook } from '../../../view/missions/look.ts';
import { guide } from '../../../view/missions/signs.ts';
import { drawOne, emit, field, type Look, satellite, shade } from '../../../view/places/look.ts';
import { GATE_RADIUS, type Gauntlet } from './rules.ts';

type Gate = Gauntlet['gates'][number];

const GATES_SHOWN = 4;

const LATER_GATE: Look<Gate> = {
  color: GOAL_COLOR,
  radius: GATE_RADIUS,
  overhang: 60,
  draw(easel, at, { angle }) {
    easel.frame.world
      .ring(at.x, at.y, at.size, 2)
      .stretched(0.3, 1)
      .turned(angle)
      .tint(at.color, 0.3);
    for (let side = -1; side <= 1; side += 2)
      satellite(easel, 'post', at, -at.size - 14, angle + (side * TAU) / 4, 1.1).tint(
        0xffffff,
        0.55,
      );
  },
};

const NEXT_GATE: Look<Gate> = {
  ...LATER_GATE,
  overhang: 120,
  draw(easel, at, { angle }) {
    const { world, forces, time } = easel.frame;
    shade(easel, at, 2.2 * at.size);
    halo(easel, at, 2 * at.size, 0.2)
      .stretched(0.6, 1)
      .turned(angle);
    field(easel, 'dome', at, at.size, 0.7).stretched(0.42, 1).turned(angle);
    world
      .ring(at.x, at.y, at.size, 7, 1, 0.3 * at.size)
      .stretched(0.42, 1)
      .turned(angle)
      .tint(at.color, 1.2);
    for (let i = 0; i < 4; i++) {
      const flight = (0.8 * time + i / 4) % 1;
      satellite(easel, 'bracket', at, 260 * (flight - 0.5), angle, 3)
        .cover(0)
        .tint(at.color, 1.2 * Math.sin(Math.PI * flight));
    }
    for (let side = -1; side <= 1; side += 2) {
      satellite(easel, 'post', at, -at.size - 14, angle + (side * TAU) / 4, 1.4);
      satellite(easel, 'flare', at, at.size + 7, angle + (side * TAU) / 4, 1)
        .cover(0)
        .tint(at.color, 1.2);
    }
    forces.add(at.x, at.y, 1.6 * at.size).push(Math.cos(angle) * 1100, Math.sin(angle) * 1100);
    emit(easel, 'ion', at, 700)
      .scatter(0.8 * at.size)
      .aim(angle, 0.1)
      .speed(200);
  },
};

/** The next gate, lit and with chevrons through it, and the few after it, dark. */
function drawGauntlet(easel: Easel, { gates }: Gauntlet): void {
  for (let i = 1; i < Math.min(GATES_SHOWN, gates.length); i++) {
    guide(easel, gates[i]!, gates[i - 1]!);
    drawOne(easel, gates[i]!, LATER_GATE);
  }
  drawOne(easel, gates[0]!, NEXT_GATE);
}

const FLAME_SPACING = 84;

/** A river of fire down the lane that was forecast. */
const SOLAR_FLARE: Recipe = {
  emit(easel, cue) {
    emitAlong(easel, 'fire', cue, 8000)
      .scatter(0.8 * cue.size)
      .aim(courseOf(cue), 0.7)
      .speed(320);
    emitAlong(easel, 'spark', cue, 1500).scatter(cue.size).speed(260);
  },
  life: 0.75,
  isGlaring: true,
  draw(easel, cue, t) {
    const gain = (1 - t) ** 1.5 * cue.glare;
    const length = magnitude(cue.vx, cue.vy);
    partDust(easel, cue, 2.4 * cue.size, 2200 * (1 - t));
    line(easel, cue.x, cue.y, cue.vx, cue.vy, 0.5 * cue.size * (1 - t)).tint(cue.color, 1.2 * gain);
    for (let i = 0; i * FLAME_SPACING < length; i++) {
      const chance = noise(cue.seed, i);
      const width = cue.size * (1.7 + 1.3 * chance + 1.2 * easeOutCubic(t));
      satellite(
        easel,
        'fireball',
        cue,
        i * FLAME_SPACING + 220 * t,
        courseOf(cue),
        width / easel.sprites.fireball.width,
      )
        .turned(TAU * chance + 3 * (chance - 0.5) * t)
        .cover(0)
        .tint(mixColor(0xffa030, 0xd04810, Math.max(t, chance)), 0.7 * gain);
    }
  },
};

export const look: MissionLook<Gauntlet> = {
  draw: drawGauntlet,
  marker: () => 'post',
  effects: { flare: { strike: SOLAR_FLARE } },
};

export const icon: Drawing = {
  body: 'M24 27l6 16-6-4-6 4z',
  line: 'M4 43V14l9-9h22l9 9v29',
  faint: 'M12 35V19l5-5h14l5 5v16M20 24l4-3 4 3',
};
