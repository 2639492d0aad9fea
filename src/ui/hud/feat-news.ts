import { type FeatId, FEATS } from '../../content/index.ts';
import { MicroSfx, type Sting } from '../../engine/index.ts';
import { rewardOf } from '../career/feats.ts';
import type { UiActions } from '../screens/screen.ts';
import type { News } from './news.ts';

/** A major arpeggio, with a bell on its last note. */
const FANFARE: Sting = {
  priority: 6,
  gap: 1,
  isSteady: true,
  layers: [
    { wave: 'triangle', hz: 587, semitones: [0, 4, 7, 12], step: 0.09, gain: 0.15, seconds: 0.7 },
    { wave: 'sine', hz: 2349, gain: 0.06, seconds: 0.9, delay: 0.27 },
  ],
};

/**
 * Call the result every frame. When there is room for it, it gives the next feat that the run has earned.
 * A continued run's old feats are no news.
 */
export function watchFeats(
  actions: Pick<UiActions, 'ownRun'>,
): (hasRoom: boolean) => News | undefined {
  let watched: string | undefined;
  let told = 0;
  return (hasRoom) => {
    const run = actions.ownRun();
    if (!run) return undefined;
    if (run.id !== watched) [watched, told] = [run.id, run.feats.length];
    if (!hasRoom || told >= run.feats.length) return undefined;
    const id = run.feats[told++] as FeatId;
    const { words, glyph } = rewardOf(id);
    MicroSfx.play(FANFARE);
    return { tone: 'good', glyph, title: `Feat: ${FEATS[id].name}`, detail: words };
  };
}
