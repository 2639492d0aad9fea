import { SIM_DT } from '../../../engine/index.ts';
import type { FoeDef, Owning } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce } from '../../../game/enemies/kit.ts';
import { expend, spawnAround } from '../../../game/horde/index.ts';

/** Seconds from laying to hatching. */
export const INCUBATION = 12;

/** An egg, with the seconds since it was laid. */
export type Egg = Owning<{ age: number }>;

/** What the Matriarch lays. Its shell turns nearly all of a shot, and it hatches lancers. */
export const egg: FoeDef<Egg> = {
  order: 18,
  name: 'Egg',
  color: 0xd8ff8a,
  radius: 28,
  mass: 2,
  hp: 12,
  speed: 0,
  damage: 10,
  xp: 4,
  armour: 0.98,
  sound: enemyVoice(0.3, {
    wave: 'sine',
    hz: 190,
    toHz: 520,
    gain: 0.2,
    attack: 0.05,
    seconds: 0.16,
  }),

  isRooted: true,
  makeOwn: () => ({ age: 0 }),
  think(enemy) {
    enemy.vx = enemy.vy = 0;
    if ((enemy.own.age += SIM_DT) < INCUBATION) return;
    announce(enemy);
    spawnAround(enemy, 'lancer', 2);
    expend(enemy);
  },
};
