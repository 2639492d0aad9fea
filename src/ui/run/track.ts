import { SECTORS } from '../../content/index.ts';
import type { LevelKind } from '../../engine/index.ts';
import { itineraryOf } from '../../game/run/itinerary.ts';
import { voyage } from '../../game/state.ts';
import { icon } from '../art/icons/index.ts';
import { html, withAttributes } from '../kit/dom.ts';

const KINDS: Record<LevelKind, string> = {
  normal: 'Mission',
  miniBoss: 'Arena',
  hard: 'Swarm',
  boss: 'Boss',
};

/** The run's sectors in a row: those that are done, the present one, and those to come. */
export function sectorTrack(): HTMLElement {
  const stops = SECTORS.map(({ kind, boss }, i) => {
    const sector = i + 1;
    const isDone = sector < voyage().sector;
    const sign = boss ? 'bossSector' : itineraryOf(sector).biome;
    const stop = html(
      'li',
      isDone ? 'stop is-done' : 'stop',
      html('span', 'hex', icon(isDone ? 'tick' : sign)),
      html('span', 'label', isDone ? 'Cleared' : KINDS[kind]),
    );
    if (sector === voyage().sector) stop.ariaCurrent = 'step';
    return stop;
  });
  return withAttributes(html('ol', 'track', ...stops), { 'aria-label': 'Sectors' });
}
