import type { SUPPLIES } from '../../../content/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';

/** The icon of each supply. */
export const SUPPLY_ICONS: Record<keyof typeof SUPPLIES, Drawing> = {
  patch: {
    body: 'M5 32L32 5l11 11-27 27z',
    line: 'M14 23l11 11M23 14l11 11',
    faint: 'M24 24h.1M12 32h.1M16 36h.1M32 12h.1M36 16h.1',
  },
  tuning: {
    body: 'M12 7h6v10h-6zM30 19h6v10h-6zM18 31h6v10h-6z',
    line: 'M5 12h7M18 12h25M5 24h25M36 24h7M5 36h13M24 36h19',
  },
  starShard: {
    body: 'M29 4l8 15-18 25-4-22z',
    line: 'M29 4l-3 18-7 22M15 22h11l11-3',
    faint: 'M9 7v8M5 11h8M39 32v8M35 36h8',
  },
};
