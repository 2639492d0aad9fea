import {
  countDown,
  Juice,
  showEffect,
  SIM_DT,
  world,
  type WorldSites,
} from '../../../engine/index.ts';
import type { SiteRules } from '../../../game/catalog/site.ts';
import { burn } from '../../../game/sites/burn.ts';
import { isTouching } from '../../../game/world/features.ts';

/** How long a touched pylon stays live, and the lightning between two that are. */
export const PYLON = { seconds: 25, halfWidth: 20, damage: 14 } as const;

/** The engine's name for the pylons is `connNodes`. */
type Pylon = WorldSites['connNodes'][number];

/** Visits each pair of pylons that lightning joins. */
function forEachArc(visit: (a: Pylon, b: Pylon) => void): void {
  const pylons = world.connNodes;
  for (let i = 0; i < pylons.length; i++) {
    const a = pylons[i]!;
    for (let j = i + 1; a.timer > 0 && pylons[j]?.group === a.group; j++)
      if (pylons[j]!.timer > 0) visit(a, pylons[j]!);
  }
}

function powerPylon(pylon: Pylon): void {
  pylon.timer = countDown(pylon.timer, SIM_DT);
  if (!isTouching(pylon, 2 * pylon.radius)) return;
  if (pylon.timer === 0) {
    Juice.fire('object_hit');
    showEffect('shockWave', pylon, 70, pylons.color, 'pylons');
  }
  pylon.timer = PYLON.seconds;
}

const strikeBetween = (a: Pylon, b: Pylon): void => burn('pylons', a, b, PYLON);

export const pylons: SiteRules = {
  order: 6,
  name: 'Arc Pylons',
  description: 'Touch two or more, and lightning joins them.',
  color: 0x9fd0ff,
  build(plot, at, group) {
    for (const spot of plot.circle(at, 3, 165))
      plot.contents.connNodes.push({ ...plot.feature(spot, 22), group, timer: 0 });
  },
  step() {
    world.connNodes.forEach(powerPylon);
    forEachArc(strikeBetween);
  },
};
