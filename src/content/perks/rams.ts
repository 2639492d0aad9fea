import {
  type EnemyBullet,
  pointInCircle,
  ship,
  type SignalContext,
  showEffect,
  world,
} from '../../engine/index.ts';
import type { ArtifactDef } from '../../game/catalog/perk.ts';
import { isRamming } from '../../game/combat/contact.ts';
import { damageEnemy } from '../../game/combat/harm-enemy.ts';
import { blast, scaled } from '../../game/combat/powers.ts';
import { isBoss } from '../../game/horde/index.ts';
import { keepWhere } from '../../game/lists.ts';
import { colorOfPerk } from '../../game/ship/changes.ts';
import { nearestEnemy } from '../../game/weapons/aim.ts';
import { amplified, artifact } from './kit.ts';

/** Shots within `guard` of the ship are returned to an enemy within `range`. */
const MIRROR = { guard: 80, range: 600, damage: 40 };

const isRamKill = ({ str1: killer }: SignalContext): boolean => killer === 'ram';

const isAtBow = (shot: EnemyBullet): boolean =>
  pointInCircle(shot, ship, MIRROR.guard) &&
  (shot.x - ship.x) * ship.vx + (shot.y - ship.y) * ship.vy > 0;

function returnShot(shot: EnemyBullet, source: string): void {
  const target = nearestEnemy(shot, MIRROR.range);
  if (!target) return;
  damageEnemy(target, { source, damage: scaled(MIRROR.damage), knockBack: 120 }, shot);
  const line = { x: shot.x, y: shot.y, vx: target.x - shot.x, vy: target.y - shot.y };
  showEffect('trace', line, 3, colorOfPerk(source), source);
}

/** The artifacts that are about ramming. */
export const RAM_ARTIFACTS = {
  kineticCore: artifact({ rest: 0.6, radius: 150, damage: 36 }, (n) => ({
    name: 'Kinetic Core',
    description: `A ram at full tilt sets off a blast. Once in ${n.rest} s.`,
    themes: ['ram', 'blast'],
    on: 'ram',
    when: ({ num1: strength }) => strength === 3,
    cooldown: n.rest,
    act: (_, id) => blast(id, ship, n.radius, n.damage, colorOfPerk(id)),
  })),
  heatSink: artifact({ heat: 1 }, (n) => ({
    name: 'Heat Sink',
    description: `Each kill by ramming vents ${n.heat} heat.`,
    themes: ['ram', 'heat'],
    on: 'enemy_killed',
    when: isRamKill,
    act: () => void (ship.heat = Math.max(0, ship.heat - n.heat)),
  })),
  scrapEater: artifact({ shield: 1 }, (n) => ({
    name: 'Scrap Eater',
    description: `Each kill by ramming restores ${n.shield} shield, unless it is broken.`,
    themes: ['ram', 'defence'],
    on: 'enemy_killed',
    // Any shield at all stops a whole hit, so a trickle into a broken one would stop them all.
    when: (signal) => ship.shield > 0 && isRamKill(signal),
    act: () => void (ship.shield = Math.min(ship.shieldMax, ship.shield + n.shield)),
  })),
  wedge: artifact({ factor: 3 }, (n) => ({
    name: 'Wedge',
    description: `Rams deal ×${n.factor} damage to elites and bosses.`,
    themes: ['ram'],
    changeHit: (hit, enemy) =>
      hit.source === 'ram' && (enemy.affix || isBoss(enemy)) ? amplified(hit, n.factor) : hit,
  })),
  mirrorProw: {
    name: 'Mirror Prow',
    description: 'At ramming speed, the bow throws enemy shots back.',
    themes: ['ram', 'defence'],
    on: 'step',
    when: () => isRamming() && world.enemyBullets.some(isAtBow),
    act(_, id) {
      for (const shot of world.enemyBullets) if (isAtBow(shot)) returnShot(shot, id);
      keepWhere(world.enemyBullets, (shot) => !isAtBow(shot));
    },
  },
} satisfies Record<string, ArtifactDef>;
