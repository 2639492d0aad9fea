import { confetti, dissolve, fireworks } from './celebrations.ts';
import { campfire, explosion, thruster, welding } from './fire.ts';
import { fireflies, magic, portal, silk, trail } from './magic.ts';
import { galaxy, warp } from './space.ts';
import { bubbles, fountain } from './water.ts';
import { aurora, petals, rain, snow } from './weather.ts';

const ALL = {
  campfire,
  explosion,
  fireworks,
  confetti,
  dissolve,
  rain,
  snow,
  petals,
  fountain,
  bubbles,
  magic,
  portal,
  trail,
  fireflies,
  silk,
  welding,
  thruster,
  aurora,
  warp,
  galaxy,
} as const;

/** Ready-made effects that need no image file, sized for a view of about 800×600. Each is plain data. */
export const EFFECTS: typeof ALL =
  // Through JSON, so that no two emitters share a part and a copy can be edited safely.
  JSON.parse(JSON.stringify(ALL));
