// The effects that come with the Lab.

import { emittersOf } from '../../gpu/effects/define.ts';
import { widen } from '../../gpu/effects/values.ts';
import type { Effect } from '../../gpu/index.ts';
import { EFFECTS } from '../../stage/index.ts';
import { GAME_EFFECTS } from '../../view/effects/data/index.ts';
import { clamp } from '../kit.ts';
import { NEW_EMITTER } from '../work/edits.ts';
import { toWork, type Work } from '../work/work.ts';

/** The game's effects are made for its own scale, so each is zoomed by about how far it throws. */
function closeUp(effect: Effect): Work {
  const reaches = emittersOf(effect).map(({ spec, life }) => {
    const speed = Math.max(...widen(spec.speed, 0).map(Math.abs));
    const size = 'radius' in spec.shape ? spec.shape.radius : 0;
    return size + (spec.radius ?? 0) + speed * Math.min(life[1], 1 / spec.drag);
  });
  const work = toWork(effect);
  const zoom = clamp(Math.round((2 * 320) / Math.max(...reaches)) / 2, 1, 4);
  return { ...work, scene: { ...work.scene, zoom, hasFluid: false } };
}

export const BLANK = toWork({ version: 1, name: 'my effect', emitters: [NEW_EMITTER] });
export const READY_MADE = Object.values<Effect>(EFFECTS).map((effect) => toWork(effect));
export const FROM_THE_GAME = Object.values<Effect>(GAME_EFFECTS).map(closeUp);

/** What a first visit opens. */
export const FIRST: Work = {
  ...toWork(EFFECTS.campfire),
  scene: { ...BLANK.scene, zoom: 1.414, y: 110 },
};
