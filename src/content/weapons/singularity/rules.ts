import { dist, enemyGrid, SIM_DT } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { crowdedEnemy, FUSION_RANGE } from '../../../game/weapons/aim.ts';
import { explode, launch } from '../../../game/weapons/kit.ts';
import { hasGrown } from '../../../game/weapons/rack.ts';
import { cutShots } from '../../../game/weapons/reach.ts';

const WELL = { speed: 0, radius: 30, life: 1.7, pull: 1500 };

export const singularity: FusionDef = {
  order: 22,
  name: 'Singularity',
  description: 'A black hole that drags the crowd together, then bursts.',
  tags: ['energy', 'explosive'],
  growth: ['It swallows enemy shots.', 'Its burst cracks armour.'],
  color: 0xb98cff,
  stats: { damage: [330, 380, 430], interval: [1.7, 1.6, 1.5], area: [185, 195, 205] },
  againstBosses: 1.3,
  warmUp: 0.7,
  recoil: { sx: 0.78, sy: 0.78, dur: 0.5 },
  shipPulseStrength: 1,
  sound: weaponVoice(0.5, {
    wave: 'sine',
    hz: 520,
    toHz: 38,
    gain: 0.2,
    attack: 0.15,
    seconds: 1.4,
  }),

  range: FUSION_RANGE,
  fire(volley) {
    const target = crowdedEnemy(FUSION_RANGE);
    if (target) launch(volley, target, 0, WELL);
  },
  fly(bullet) {
    for (const enemy of enemyGrid.query(bullet.x, bullet.y, bullet.area * 1.3)) {
      const pull =
        (WELL.pull * SIM_DT) /
        (Math.sqrt(enemy.mass) * Math.max(bullet.radius, dist(enemy, bullet)));
      enemy.vx += (bullet.x - enemy.x) * pull;
      enemy.vy += (bullet.y - enemy.y) * pull;
    }
    if (hasGrown(bullet, 2)) cutShots(bullet, bullet.area);
    if (bullet.life <= 0) explode(bullet, hasGrown(bullet, 3));
    return true;
  },
};
