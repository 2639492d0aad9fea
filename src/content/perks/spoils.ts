import { along, game, ship } from '../../engine/index.ts';
import { percent } from '../../game/catalog/wording.ts';
import { blast, scaled } from '../../game/combat/powers.ts';
import { dropPickup } from '../../game/loot/pickups.ts';
import { grantBuff, modifyShip } from '../../game/ship/buffs.ts';
import { ahead } from '../../game/weapons/aim.ts';
import { chainLightning } from '../../game/weapons/lightning.ts';
import { artifact } from './kit.ts';

/** The artifacts that feed on kills, crystals and levels. */
export const SPOILS_ARTIFACTS = {
  powderKeg: artifact({ every: 12, rest: 0.5, radius: 80, damage: 14 }, (n) => ({
    name: 'Powder Keg',
    description: `Every ${n.every}th kill explodes. The count then rests for ${n.rest} s.`,
    themes: ['blast'],
    on: 'enemy_killed',
    every: n.every,
    cooldown: n.rest,
    when: ({ str1: killer }) => killer !== 'powderKeg',
    act: ({ num1: x, num2: y }, id) => blast(id, { x, y }, n.radius, n.damage, 0xffb050),
  })),
  staticLattice: artifact({ every: 10, targets: 7, rest: 1, damage: 16 }, (n) => ({
    name: 'Static Lattice',
    description: `Every ${n.every}th crystal throws lightning through ${n.targets} enemies. The count then rests for ${n.rest} s.`,
    themes: ['guns', 'growth'],
    on: 'xp_collected',
    every: n.every,
    cooldown: n.rest,
    act(_, id) {
      const bolt = { weapon: 'arc', area: 160, count: 1, interval: 0 };
      chainLightning({ ...bolt, damage: scaled(n.damage), pierce: n.targets - 1 }, id);
    },
  })),
  bloodRush: artifact({ bonus: 0.25, seconds: 20, most: 3 }, (n) => ({
    name: 'Blood Rush',
    description: `A kill streak that pays adds ${percent(n.bonus)} to damage for ${n.seconds} s, up to ${n.most} times.`,
    themes: ['guns'],
    on: 'streak',
    act: () =>
      grantBuff(
        'Blood Rush',
        { stat: 'damageMult', mode: 'percent', value: n.bonus, maxStacks: n.most },
        n.seconds,
      ),
  })),
  loadedDice: artifact({ rest: 20, lead: 260 }, (n) => ({
    name: 'Loaded Dice',
    description: `A kill streak that pays drops a repair, a magnet or a bomb ahead. Once in ${n.rest} s.`,
    themes: ['growth', 'defence'],
    on: 'streak',
    cooldown: n.rest,
    act: () => dropPickup(along(ship, ahead(), n.lead)),
  })),
  trophyRack: artifact({ bonus: 0.06 }, (n) => ({
    name: 'Trophy Rack',
    description: `Each elite killed adds ${percent(n.bonus)} to damage for good.`,
    themes: ['growth', 'guns'],
    on: 'elite_killed',
    act: (_, id) => modifyShip(id, { stat: 'damageMult', mode: 'percent', value: n.bonus }),
  })),
  secondThoughts: artifact({ rerolls: 1 }, (n) => ({
    name: 'Second Thoughts',
    description: `Each level gives ${n.rerolls} reroll.`,
    themes: ['growth'],
    on: 'level_up',
    act: () => void (game.rerolls += n.rerolls),
  })),
};
