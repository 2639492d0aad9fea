import { enemyGrid, lerp, type Mover, type PlayerBullet, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageEnemy } from '../../../game/combat/harm-enemy.ts';
import { swing } from '../../../game/weapons/chain.ts';
import { isBiting, sustain } from '../../../game/weapons/escort.ts';
import { moveTo } from '../../../game/weapons/flight.ts';
import { hitOf, show } from '../../../game/weapons/kit.ts';

/** The tip deals `atTip` times what the root does. */
const WHIP = { links: 10, radius: 26, glide: 0.95, atTip: 3, pulseSteps: 18, knockBack: 150 };

/** The joints of the whip, from its root to its tip. */
export interface Whip {
  joints: Mover[];
}

function coiled(): Whip {
  const { x, y } = ship;
  return {
    joints: Array.from({ length: WHIP.links }, () => ({ x, y, prevX: x, prevY: y, vx: 0, vy: 0 })),
  };
}

function cut(whip: PlayerBullet, joint: Mover, share: number): void {
  for (const enemy of enemyGrid.query(joint.x, joint.y, whip.radius)) {
    if (enemy.hp <= 0 || whip.hits.has(enemy.eid)) continue;
    whip.hits.add(enemy.eid);
    damageEnemy(enemy, hitOf(whip, WHIP.knockBack, share), joint);
    show('impact', whip, joint, whip.radius);
  }
}

export const lash: ForkDef<Whip> = {
  id: 'lash',
  name: 'Razor Lash',
  description: `A long tail that cuts along its whole length, and ×${WHIP.atTip} at its tip. Weave to crack it.`,
  color: 0xc8f8ff,
  stats: { damage: [18, 26, 38], interval: 2.5, area: [280, 330, 390] },
  labels: { interval: null, area: 'Length' },
  sound: weaponVoice(
    0.5,
    { filter: 'bandpass', hz: 600, toHz: 3000, q: 5, gain: 0.25, attack: 0.2, seconds: 0.24 },
    { filter: 'highpass', hz: 2000, gain: 0.22, delay: 0.25, seconds: 0.04 },
  ),

  fire: (volley) => sustain(volley, WHIP.radius, coiled()),
  fly(whip) {
    const { joints } = whip.own!;
    moveTo(whip, ship);
    if (isBiting(whip, WHIP.pulseSteps)) whip.hits.clear();
    for (let i = 0; i < joints.length; i++)
      swing(joints[i]!, joints[i - 1] ?? ship, whip.area / WHIP.links, WHIP.glide);
    // From the tip inward, so that an enemy which several joints touch takes the hardest cut.
    for (let i = joints.length - 1; i >= 0 && !ship.stalled; i--)
      cut(whip, joints[i]!, lerp(1, WHIP.atTip, i / (WHIP.links - 1)));
    return true;
  },
};
