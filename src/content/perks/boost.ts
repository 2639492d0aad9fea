import { ship, showEffect } from '../../engine/index.ts';
import { percent } from '../../game/catalog/wording.ts';
import { damageArea, ignite } from '../../game/combat/harm-enemy.ts';
import { attractXp, blast, scaled } from '../../game/combat/powers.ts';
import { grantBuff, modifyShip } from '../../game/ship/buffs.ts';
import { artifact } from './kit.ts';

/** The artifacts that are about the boost and its heat. */
export const BOOST_ARTIFACTS = {
  meltdown: artifact({ radius: 340, damage: 110 }, (n) => ({
    name: 'Meltdown',
    description: `A stall blows up everything within ${n.radius} of the ship.`,
    themes: ['heat', 'blast'],
    on: 'ship_stalled',
    act: (_, id) => blast(id, ship, n.radius, n.damage, 0xff9040),
  })),
  bypassValve: artifact({ rest: 12 }, (n) => ({
    name: 'Bypass Valve',
    description: `A stall ends at once, with no heat left. Once in ${n.rest} s.`,
    themes: ['heat', 'ram'],
    on: 'ship_stalled',
    cooldown: n.rest,
    act(_, id) {
      ship.heat = 0;
      ship.stalled = false;
      showEffect('shockWave', ship, 90, 0xcfeeff, id);
    },
  })),
  redline: artifact({ heat: 60, radius: 170, burn: 6 }, (n) => ({
    name: 'Redline',
    description: `Above ${n.heat} heat, enemies near the ship catch fire.`,
    themes: ['heat', 'fire'],
    on: 'step',
    when: () => ship.heat > n.heat,
    cooldown: 1,
    act(_, id) {
      const scorch = { source: id, damage: scaled(2), knockBack: 0 };
      for (const enemy of damageArea(ship, n.radius, scorch)) ignite(enemy, scaled(n.burn), id);
    },
  })),
  hairTrigger: artifact({ rate: 0.8, seconds: 2, rest: 4 }, (n) => ({
    name: 'Hair Trigger',
    description: `Lighting the boost adds ${percent(n.rate)} to fire rate for ${n.seconds} s. Once in ${n.rest} s.`,
    themes: ['guns'],
    on: 'boost_started',
    cooldown: n.rest,
    act: () =>
      grantBuff(
        'Hair Trigger',
        { stat: 'fireRateMult', mode: 'percent', value: n.rate },
        n.seconds,
      ),
  })),
  ramScoop: artifact({ factor: 5 }, (n) => ({
    name: 'Ram Scoop',
    description: `While you boost, crystals come from ${n.factor} times as far.`,
    themes: ['growth', 'ram'],
    on: 'step',
    when: () => ship.boosting,
    act: () => attractXp(n.factor * ship.magnetRange),
  })),
  gyroscope: artifact({ renewal: 0.1 }, (n) => ({
    name: 'Gyroscope',
    description: 'While you boost, the ship turns at once and does not drift.',
    themes: ['defence', 'ram'],
    on: 'step',
    when: () => ship.boosting,
    cooldown: n.renewal,
    act: (_, id) => modifyShip(id, { stat: 'superHandling', mode: 'set', value: 1 }, 2 * n.renewal),
  })),
};
