import { world } from '../engine/core/state/index.ts';
import { XP_COLOR } from '../game/loot/xp.ts';
import type { Stage } from './stage.ts';

/** An orb worth this much is gold. */
const RICH = { value: 8, color: 0xffe27a };

/** The XP crystals in view; the more one is worth, the larger it is. */
export function drawXpOrbs(stage: Stage): void {
  const { world: layer, time } = stage.frame;
  for (const orb of world.xpOrbs) {
    const x = stage.drawnX(orb);
    const y = stage.drawnY(orb);
    if (!stage.sees(x, y, 30)) continue;
    const color = orb.value >= RICH.value ? RICH.color : XP_COLOR;
    const size = Math.min(1.7, 0.72 * orb.value ** 0.22);
    const spin = 0.8 + 0.2 * Math.sin(time * 4 + orb.x * 0.05);
    layer.glow(x, y, 17 * size).tint(color, 0.45);
    layer.image(stage.sprites.gem, x, y, size).stretched(spin, 1).tint(color);
  }
}
