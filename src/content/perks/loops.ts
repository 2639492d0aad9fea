import { dist, enemyGrid, repair, ship, showEffect } from '../../engine/index.ts';
import { percent } from '../../game/catalog/wording.ts';
import { BURN_SECONDS, ignite, stun } from '../../game/combat/harm-enemy.ts';
import { liveWaves } from '../../game/combat/waves.ts';
import { wakePoints } from '../../game/dust/wake.ts';
import { isBoss } from '../../game/horde/index.ts';
import { grantBuff } from '../../game/ship/buffs.ts';
import { colorOfPerk } from '../../game/ship/changes.ts';
import { artifact } from './kit.ts';

/** The artifacts that are about loops. */
export const LOOP_ARTIFACTS = {
  whirlpool: artifact({ beyond: 300, pull: 900, stun: 0.8 }, (n) => ({
    name: 'Whirlpool',
    description: `A loop drags in the enemies up to ${n.beyond} beyond its fire.`,
    themes: ['loop'],
    on: 'loop',
    act(_, id) {
      const wave = liveWaves().at(-1)!;
      for (const enemy of enemyGrid.query(wave.x, wave.y, wave.reach + n.beyond)) {
        if (enemy.hp <= 0 || isBoss(enemy)) continue;
        const pull = n.pull / (dist(enemy, wave) || 1);
        enemy.vx = (wave.x - enemy.x) * pull;
        enemy.vy = (wave.y - enemy.y) * pull;
        stun(enemy, n.stun);
      }
      showEffect('shockWave', wave, wave.reach + n.beyond, colorOfPerk(id), id);
    },
  })),
  daisyChain: artifact({ power: 0.5, reach: 0.1, seconds: 12, most: 4 }, (n) => ({
    name: 'Daisy Chain',
    description: `Each loop adds ${percent(n.power)} damage and ${percent(n.reach)} reach to loops for ${n.seconds} s, up to ${n.most} times.`,
    themes: ['loop'],
    on: 'loop',
    act() {
      const link = { mode: 'percent', maxStacks: n.most } as const;
      grantBuff('Daisy Chain', { ...link, stat: 'loopPower', value: n.power }, n.seconds);
      grantBuff('Daisy Chain', { ...link, stat: 'loopReach', value: n.reach }, n.seconds);
    },
  })),
  hearth: artifact({ hull: 1 }, (n) => ({
    name: 'Hearth',
    description: `A loop mends ${n.hull} hull for each cell of dust that it burns.`,
    themes: ['loop', 'defence'],
    on: 'loop',
    act: ({ num1: dust }) => repair(ship, n.hull * dust),
  })),
  afterglow: artifact({ share: 1.5 }, (n) => ({
    name: 'Afterglow',
    description: `What survives a loop burns on, for ${percent(n.share)} of the damage.`,
    themes: ['loop', 'fire'],
    afflict(enemy, { source, damage }) {
      if (source === 'loop') ignite(enemy, (n.share * damage) / BURN_SECONDS, source);
      return source === 'loop';
    },
  })),
  snare: artifact({ rest: 1.5, stun: 0.8, width: 34, stride: 4 }, (n) => ({
    name: 'Snare',
    description: `Every ${n.rest} s, your wake stuns what touches it for ${n.stun} s.`,
    themes: ['loop', 'defence'],
    on: 'step',
    cooldown: n.rest,
    when: () => wakePoints().length > n.stride,
    act(_, id) {
      const wake = wakePoints();
      for (let i = n.stride; i < wake.length; i += n.stride) {
        const [from, to] = [wake[i - n.stride]!, wake[i]!];
        const caught = enemyGrid.query(from.x, from.y, n.width);
        for (const enemy of caught) if (enemy.hp > 0) stun(enemy, n.stun);
        if (caught.length === 0) continue;
        const line = { x: from.x, y: from.y, vx: to.x - from.x, vy: to.y - from.y };
        showEffect('trace', line, 3, colorOfPerk(id), id);
      }
    },
  })),
  slingshot: artifact({ seconds: 3 }, (n) => ({
    name: 'Slingshot',
    description: `For ${n.seconds} s after a loop, boosting makes no heat.`,
    themes: ['loop', 'ram'],
    on: 'loop',
    act() {
      for (const stat of ['heatRate', 'boostCost'] as const)
        grantBuff('Slingshot', { stat, mode: 'set', value: 0 }, n.seconds);
    },
  })),
};
