import { type Point, TAU } from '../../../engine/index.ts';
import { GEM_COLOR } from '../../../game/loot/salvage.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { halo, light } from '../../../view/brush.ts';
import type { BountyLook } from '../../../view/missions/look.ts';
import { drawLap } from '../../../view/missions/signs.ts';
import { drawAll, emit, figure, type Look, satellite, shade } from '../../../view/places/look.ts';
import { PYRE, type Pyres } from './rules.ts';

const UNLIT: Look<Point> = {
  color: GEM_COLOR,
  radius: PYRE.radius,
  overhang: 50,
  draw(easel, at) {
    const { time } = easel.frame;
    shade(easel, at, 70);
    halo(easel, at, 1.3 * at.size, 0.14);
    emit(easel, 'glint', at, 200).scatter(at.size).speed(20);
    drawLap(easel, at, at.size + 15);
    for (let i = 0; i < 3; i++) satellite(easel, 'post', at, 34, 0.3 * time + (TAU * i) / 3);
    figure(easel, 'bounty', at, 1.4).tint(at.color, 1.1);
    light(easel, 'flare', at, 60 + 10 * Math.sin(5 * time)).tint(at.color, 0.6);
  },
};

/** A brazier in a bank of dust, with the lap that lights it. */
export const look: BountyLook<Pyres> = { draw: (easel, { unlit }) => drawAll(easel, unlit, UNLIT) };

export const icon: Drawing = {
  body: 'M24 8c2 8 9 10 9 18a9 9 0 0 1-18 0c0-4 2-6 4-8 1 2 2 3 3 3 1-4 0-8 2-13z',
  line: 'M10 26c-10 6-2 16 14 16s24-10 14-16M38 26v7M38 26h7',
};
