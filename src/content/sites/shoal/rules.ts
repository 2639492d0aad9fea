import {
  circleOverlap,
  makeMover,
  type Mover,
  ship,
  showEffect,
  SIM_DT,
  world,
  type WorldSites,
} from '../../../engine/index.ts';
import type { HarmDef } from '../../../game/catalog/enemy.ts';
import type { SiteRules } from '../../../game/catalog/site.ts';
import { damageArea, stun } from '../../../game/combat/harm-enemy.ts';
import { damageShip } from '../../../game/combat/harm-ship.ts';
import { scaled } from '../../../game/combat/powers.ts';
import { isAwake, wander } from '../../../game/sites/scenery.ts';
import { mark } from '../../../game/threats/forecasts.ts';

const SHOCK: HarmDef = { name: 'Jellyfish', color: 0x6ff2e4, damage: 10 };

/** A jellyfish shocks all within `reach` every `interval` seconds, and shows it for the last `warning`. */
export const JELLYFISH = {
  interval: 3.5,
  warning: 0.9,
  reach: 105,
  damage: 25,
  stun: 1.2,
} as const;

function shock(jelly: Mover): void {
  const { color, damage } = SHOCK;
  const hit = { source: 'jellyfish', damage: scaled(JELLYFISH.damage), knockBack: 120 };
  for (const enemy of damageArea(jelly, JELLYFISH.reach, hit)) stun(enemy, JELLYFISH.stun);
  showEffect('shockWave', jelly, JELLYFISH.reach, color, 'jellyfish');
  if (ship.invulnerable || !circleOverlap(ship, ship.radius, jelly, JELLYFISH.reach)) return;
  ship.electricHitTimer = JELLYFISH.stun;
  damageShip(damage, jelly, 'jellyfish');
}

function swim(jelly: WorldSites['jellyfish'][number]): void {
  const isWarning = jelly.timer <= JELLYFISH.warning;
  if (!isWarning && !isAwake(jelly)) return;
  if (!isWarning) wander(jelly);
  jelly.timer -= SIM_DT;
  if (!isWarning && jelly.timer <= JELLYFISH.warning) {
    // It holds still from here, so that it shocks the very ground that it has marked.
    jelly.prevX = jelly.x;
    jelly.prevY = jelly.y;
    mark('jellyfish', { x: jelly.x, y: jelly.y, radius: JELLYFISH.reach }, jelly.timer);
  }
  if (jelly.timer > 0) return;
  jelly.timer = JELLYFISH.interval;
  shock(jelly);
}

export const shoal: SiteRules = {
  order: 7,
  name: 'Jellyfish',
  description: 'They shock whatever comes close, friend or foe.',
  color: 0x6ff2e4,
  hazards: { jellyfish: SHOCK },
  build(plot, at) {
    for (const spot of plot.circle(at, 3, 110)) {
      const timer = plot.between(0, JELLYFISH.interval);
      plot.contents.jellyfish.push({
        ...plot.feature(spot, 30),
        ...makeMover(spot.x, spot.y),
        timer,
      });
    }
  },
  step: () => world.jellyfish.forEach(swim),
};
