import { type Enemy, TAU } from '../../engine/index.ts';
import { COMMAND_RADIUS } from '../../game/enemies/affix-rules.ts';
import { AFFIXES, type AffixId, secondAffixOf } from '../../game/horde/index.ts';
import type { SpriteId } from '../art/atlas.ts';
import { BAR_LENGTH } from '../art/markers.ts';
import { emitBehind, halo, ripple, type Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';

const BADGES: Record<AffixId, SpriteId> = {
  swift: 'badgeSwift',
  warded: 'badgeWarded',
  volatile: 'badgeVolatile',
  regenerating: 'badgeRegenerating',
  commander: 'badgeCommander',
  barbed: 'badgeBarbed',
};

/** What lies beneath an elite: a turning aura in its affix's colour, and a commander's reach. */
export function drawEliteAura(easel: Easel, at: Spot, enemy: Enemy): void {
  const { world, time } = easel.frame;
  at.color = AFFIXES[enemy.affix as AffixId].color;
  halo(easel, at, at.size * 3.6, 0.55);
  for (let i = 0; i < 3; i++)
    world
      .ring(at.x, at.y, at.size * 1.45 + 8, 3, 0.24)
      .turned(1.6 * time + (TAU * i) / 3)
      .tint(at.color, 1.3);
  emitBehind(easel, 'ion', at, 320).scatter(at.size * 1.4);
  if (enemy.affix === 'commander' || secondAffixOf(enemy) === 'commander')
    ripple(easel, at, COMMAND_RADIUS, 0.3, 0.12);
}

/** What lies over an elite: its ward, its badges and its health. */
export function drawEliteMarks(easel: Easel, at: Spot, enemy: Enemy): void {
  const { world } = easel.frame;
  const affix = enemy.affix as AffixId;
  at.color = AFFIXES[affix].color;
  if (affix === 'warded' && enemy.shield > 0) ripple(easel, at, at.size * 1.45 + 3, 1.4, 0.8);

  const y = at.y - at.size * 1.45 - 20;
  const health = (BAR_LENGTH * enemy.hp) / enemy.hpMax;
  const { bar } = easel.sprites;
  world.image(easel.sprites[BADGES[affix]], at.x - BAR_LENGTH / 2 - 3, y).tint(at.color, 1.2);
  const second = secondAffixOf(enemy);
  if (second)
    world
      .image(easel.sprites[BADGES[second]], at.x - BAR_LENGTH / 2 - 23, y)
      .tint(AFFIXES[second].color, 1.2);
  world.image(bar, at.x + 9, y).tint(0x303448);
  world
    .image(bar, at.x + 9 - (BAR_LENGTH - health) / 2, y)
    .stretched(health / BAR_LENGTH, 1)
    .tint(at.color, 1.2);
}
