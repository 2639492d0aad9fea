import { ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { percent } from '../../../game/catalog/wording.ts';
import { damageArea } from '../../../game/combat/harm-enemy.ts';
import { ahead } from '../../../game/weapons/aim.ts';
import { hitOf, launch, show } from '../../../game/weapons/kit.ts';

/** The flame runs back along the trail `rush` times as fast as it was laid. */
const POWDER = { speed: 0, radius: 14, life: 3, drying: 0.35, rush: 6, unlit: 0.25 };

/** What a heap has once the boost has lit it. */
interface Lit {
  isLit: true;
}

export const powder: ForkDef<Lit> = {
  id: 'powder',
  name: 'Powder Trail',
  description: `Boost to send a blast back along your path. Unlit, it goes off in ${POWDER.life} s for ${percent(POWDER.unlit)}.`,
  color: 0xffe090,
  stats: { damage: [22, 35, 57], interval: 0.2, area: [66, 72, 80] },
  labels: { interval: null },
  againstBosses: 3,
  sound: weaponVoice(
    0.4,
    { filter: 'bandpass', hz: 5200, q: 2, gain: 0.3, seconds: 0.05 },
    { filter: 'bandpass', hz: 4200, q: 2, gain: 0.3, delay: 0.24, seconds: 0.06 },
  ),

  fire: (volley) => void launch(volley, ship, ahead(), POWDER),
  fly(heap) {
    if (!heap.own && ship.boosting && heap.age >= POWDER.drying) {
      heap.own = { isLit: true };
      heap.life = heap.age / POWDER.rush;
    }
    if (heap.life > 0) return true;
    if (!heap.own) heap.damage *= POWDER.unlit;
    show(heap.own ? 'explosion' : 'impact', heap, heap, heap.area);
    damageArea(heap, heap.area, hitOf(heap, 120));
    return false;
  },
};
