import { TAU, world, type WorldSites } from '../../../engine/index.ts';
import type { SpriteId } from '../../../view/art/atlas.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { halo, line } from '../../../view/brush.ts';
import { fanfare } from '../../../view/places/bursts.ts';
import { emit, field, figure, type Look, shade, type SiteLook } from '../../../view/places/look.ts';
import { drawNearby } from '../../../view/places/nearby.ts';
import { sigil, SIGILS } from './rules.ts';

export { sprites } from './art.ts';

const SIGIL_SPRITES: Record<keyof typeof SIGILS, SpriteId> = {
  fury: 'furySigil',
  haste: 'hasteSigil',
  iron: 'ironSigil',
  greed: 'greedSigil',
};

/** A glyph in a circle of runes. */
const SIGIL: Look<WorldSites['sigils'][number]> = {
  color: sigil.color,
  overhang: 70,
  draw(easel, at, thing) {
    const { time } = easel.frame;
    const kind = thing.kind as keyof typeof SIGILS;
    at.color = SIGILS[kind].color;
    shade(easel, at, 2 * at.size);
    halo(easel, at, 2.1 * at.size, 0.5 + 0.1 * Math.sin(2.5 * time));
    field(easel, 'runes', at, 1.2 * at.size, 1.1).turned(0.4 * time);
    for (let i = 0; i < 6; i++) {
      const from = (TAU * i) / 6 - 0.25 * time;
      const reach = 0.8 * at.size;
      const side = from + TAU / 3;

      line(
        easel,
        at.x + Math.cos(from) * reach,
        at.y + Math.sin(from) * reach,
        Math.cos(side) * reach,
        Math.sin(side) * reach,
        3,
      ).tint(at.color, 0.7);
    }
    figure(easel, SIGIL_SPRITES[kind], at, 2.3).tint(at.color, 1.35);
    emit(easel, 'ion', at, 160)
      .scatter(1.3 * at.size)
      .drift(0, -50);
  },
};

export const look: SiteLook = {
  layer: 'floor',
  draw(easel) {
    drawNearby(easel, world.sigils, SIGIL);
  },
  effects: { sigil: { prize: fanfare('runes') } },
};

export const icon: Drawing = { body: 'M24 5l17 30H7z', line: circle(24, 25, 5), faint: 'M24 35v9' };
