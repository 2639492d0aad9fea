import { repair, ship } from '../../engine/index.ts';
import { percent } from '../../game/catalog/wording.ts';
import { blast, disrupt } from '../../game/combat/powers.ts';
import { grantStarPower } from '../../game/ship/buffs.ts';
import { artifact } from './kit.ts';

/** The artifacts that answer harm. */
export const DEFENCE_ARTIFACTS = {
  glassEcho: artifact({ radius: 380, seconds: 2 }, (n) => ({
    name: 'Glass Echo',
    description: `When the shield breaks, nearby shots vanish, and enemies are stunned for ${n.seconds} s.`,
    themes: ['defence'],
    on: 'shield_broken',
    act: (_, id) => disrupt(id, n.radius, n.seconds),
  })),
  reactiveArmour: artifact({ rest: 3, radius: 170, damage: 45 }, (n) => ({
    name: 'Reactive Armour',
    description: `A hit on the hull blasts whatever is near. Once in ${n.rest} s.`,
    themes: ['defence', 'blast'],
    on: 'hull_hit',
    cooldown: n.rest,
    act: (_, id) => blast(id, ship, n.radius, n.damage, 0xffe0b0),
  })),
  lastLight: artifact({ below: 0.3, seconds: 4, rest: 90 }, (n) => ({
    name: 'Last Light',
    description: `A hit that leaves under ${percent(n.below)} of the hull grants ${n.seconds} s of Star Power. Once in ${n.rest} s.`,
    themes: ['defence'],
    on: 'hull_hit',
    when: () => ship.hp > 0 && ship.hp < n.below * ship.hpMax,
    cooldown: n.rest,
    act: () => grantStarPower(n.seconds),
  })),
  fieldManual: artifact({ share: 0.35 }, (n) => ({
    name: 'Field Manual',
    description: `Each level mends ${percent(n.share)} of the hull.`,
    themes: ['defence', 'growth'],
    on: 'level_up',
    act: () => repair(ship, n.share * ship.hpMax),
  })),
};
