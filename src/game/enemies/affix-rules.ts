import { dist, type Enemy, enemyGrid, game, ship, SIM_DT } from '../../engine/index.ts';
import type { Behaviour } from '../catalog/enemy.ts';
import { type AffixId, facing, secondAffixOf } from '../horde/index.ts';
import { threaten } from '../threats/forecasts.ts';
import { fireRing } from '../threats/shots.ts';

/** How far a commander's haste reaches. */
export const COMMAND_RADIUS = 230;

const HASTE_SECONDS = 0.5;
const BLAST = { radius: 170, seconds: 1.1 };
/** The share of its health that a regenerating elite mends each second. */
const REGENERATION = 0.05;
const BARBS = { steps: 200, range: 600, count: 10, speed: 200 };

const commanded: Enemy[] = [];

function hasten(enemy: Enemy): void {
  enemy.hasteTimer = HASTE_SECONDS;
}

/** What each affix adds to an elite's behaviour. A ward is only a shield, given when it is promoted. */
const AFFIX_RULES: Record<AffixId, Omit<Behaviour, 'think'>> = {
  swift: { radiate: hasten },
  warded: {},
  volatile: {
    die: (enemy) =>
      threaten(enemy, { x: enemy.x, y: enemy.y, radius: BLAST.radius }, BLAST.seconds),
  },
  regenerating: {
    radiate(enemy) {
      enemy.hp = Math.min(enemy.hpMax, enemy.hp + enemy.hpMax * REGENERATION * SIM_DT);
    },
  },
  commander: {
    radiate(enemy) {
      const count = enemyGrid.gather(enemy.x, enemy.y, COMMAND_RADIUS, commanded);
      for (let i = 0; i < count; i++) if (commanded[i] !== enemy) hasten(commanded[i]!);
    },
  },
  barbed: {
    radiate(enemy) {
      const isDue = (game._simFrame + enemy.eid) % BARBS.steps === 0;
      if (isDue && dist(enemy, ship) < BARBS.range)
        fireRing(enemy, facing(enemy), BARBS.count, BARBS.speed);
    },
  },
};

/** Lets each of an elite's affixes act on its neighbours, or on its death. */
export function actByAffixes(elite: Enemy, act: 'radiate' | 'die'): void {
  AFFIX_RULES[elite.affix as AffixId][act]?.(elite);
  const second = secondAffixOf(elite);
  if (second) AFFIX_RULES[second][act]?.(elite);
}
