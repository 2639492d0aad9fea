import { TAU } from '../../engine/core/math/index.ts';
import type { MissionDetails } from '../../engine/core/state/index.ts';
import { GATE_RADIUS } from '../../game/missions/gauntlet.ts';
import { GOAL_COLOR } from '../../game/missions/kit.ts';
import { halo } from '../brush.ts';
import { drawOne, emit, field, type Look, satellite, shade } from '../places/look.ts';
import type { Stage } from '../stage.ts';
import { guide } from './signs.ts';

type Gate = MissionDetails['gauntlet']['gates'][number];

const GATES_SHOWN = 4;

const LATER_GATE: Look<Gate> = {
  color: GOAL_COLOR,
  radius: GATE_RADIUS,
  overhang: 60,
  draw(stage, at, { angle }) {
    stage.frame.world
      .ring(at.x, at.y, at.size, 2)
      .stretched(0.3, 1)
      .turned(angle)
      .tint(at.color, 0.3);
    for (let side = -1; side <= 1; side += 2)
      satellite(stage, 'post', at, -at.size - 14, angle + (side * TAU) / 4, 1.1).tint(
        0xffffff,
        0.55,
      );
  },
};

const NEXT_GATE: Look<Gate> = {
  ...LATER_GATE,
  overhang: 120,
  draw(stage, at, { angle }) {
    const { world, forces, time } = stage.frame;
    shade(stage, at, 2.2 * at.size);
    halo(stage, at, 2 * at.size, 0.2)
      .stretched(0.6, 1)
      .turned(angle);
    field(stage, 'dome', at, at.size, 0.7).stretched(0.42, 1).turned(angle);
    world
      .ring(at.x, at.y, at.size, 7, 1, 0.3 * at.size)
      .stretched(0.42, 1)
      .turned(angle)
      .tint(at.color, 1.2);
    for (let i = 0; i < 4; i++) {
      const flight = (0.8 * time + i / 4) % 1;
      satellite(stage, 'bracket', at, 260 * (flight - 0.5), angle, 3)
        .cover(0)
        .tint(at.color, 1.2 * Math.sin(Math.PI * flight));
    }
    for (let side = -1; side <= 1; side += 2) {
      satellite(stage, 'post', at, -at.size - 14, angle + (side * TAU) / 4, 1.4);
      satellite(stage, 'flare', at, at.size + 7, angle + (side * TAU) / 4, 1)
        .cover(0)
        .tint(at.color, 1.2);
    }
    forces.add(at.x, at.y, 1.6 * at.size).push(Math.cos(angle) * 1100, Math.sin(angle) * 1100);
    emit(stage, 'ion', at, 700)
      .scatter(0.8 * at.size)
      .aim(angle, 0.1)
      .speed(200);
  },
};

/** The next gate, lit and with chevrons through it, and the few after it, dark. */
export function drawGauntlet(stage: Stage, { gates }: MissionDetails['gauntlet']): void {
  for (let i = 1; i < Math.min(GATES_SHOWN, gates.length); i++) {
    guide(stage, gates[i]!, gates[i - 1]!);
    drawOne(stage, gates[i]!, LATER_GATE);
  }
  drawOne(stage, gates[0]!, NEXT_GATE);
}
