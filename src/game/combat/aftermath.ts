import { countDown, game, ship, SIM_DT } from '../../engine/index.ts';
import { voyage } from '../state.ts';

/** Each second, life steal can draw on this much damage dealt; its pool holds one second's worth. */
const STEALABLE_DAMAGE = 160;
const SLOW_MOTION_RATE = 0.3;

/** Ages what a hit or a prize has left showing, and refills the life steal. */
export function updateAftermath(): void {
  game.hullFlashTimer = countDown(game.hullFlashTimer, SIM_DT);
  game.magnetIconTimer = countDown(game.magnetIconTimer, SIM_DT);
  voyage().slowMotionTimer = countDown(voyage().slowMotionTimer, SIM_DT);
  game.juiceDilation = voyage().slowMotionTimer > 0 ? SLOW_MOTION_RATE : 1;
  const capacity = ship.lifeSteal * STEALABLE_DAMAGE;
  ship.lifeStealPool = Math.min(capacity, ship.lifeStealPool + capacity * SIM_DT);
}
