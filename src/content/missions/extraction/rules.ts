import {
  CFG,
  countDown,
  dist,
  Juice,
  MISSION_TIMERS,
  Modifiers,
  type Point,
  pointInCircle,
  ship,
  SIM_DT,
} from '../../../engine/index.ts';
import type { MissionRules } from '../../../game/catalog/mission.ts';
import { furthestOf, goalAt, strikesLeft, tickOff } from '../../../game/missions/kit.ts';
import { MISSION_SOURCE, modifyShip } from '../../../game/ship/buffs.ts';
import { isTouching } from '../../../game/world/features.ts';
import { CHUNK_SIZE, planRoute } from '../../../game/world/layout.ts';

/** The core breaks when it has been dropped `drops` times, and lies out of reach for `dropSeconds` each time. */
export const EXTRACTION = { coreRadius: 34, padRadius: 150, drops: 5, dropSeconds: 1 } as const;

const BURDEN = { stat: 'maxSpeed', mode: 'percent', value: -0.25 } as const;
/** The core is `toCore` hubs along a route, and the pad is at the hub that is furthest from it. */
const ROUTE = { toCore: 2, length: 9 };

const unburden = (): void => Modifiers.removeBySource(ship.eid, MISSION_SOURCE);

function pickUp(mission: Extraction): void {
  mission.dropTimer = countDown(mission.dropTimer, SIM_DT);
  if (mission.dropTimer > 0 || !isTouching(mission.core, EXTRACTION.coreRadius)) return;
  mission.isCarried = true;
  modifyShip(MISSION_SOURCE, BURDEN);
  tickOff(mission.core, EXTRACTION.coreRadius, 'warp_collect');
}

function drop(mission: Extraction): void {
  mission.isCarried = false;
  mission.drops++;
  mission.dropTimer = EXTRACTION.dropSeconds;
  unburden();
  Juice.fire('object_hit');
}

/** What the mission keeps track of. */
export interface Extraction {
  core: Point;
  pad: Point;
  isCarried: boolean;
  /** How often it has been shaken loose, and the seconds until it can be picked up again. */
  drops: number;
  dropTimer: number;
}

/** A core that slows its carrier, and that a hit on the hull shakes loose. */
export const extraction: MissionRules<Extraction> = {
  order: 2,
  seconds: MISSION_TIMERS.extraction,
  name: 'Extraction',
  brief: 'Fetch a heavy core, and haul it to a distant pad.',
  fails: `A hit on the hull shakes it loose, and it breaks at drop ${EXTRACTION.drops}.`,
  lost: 'The core broke',
  juice: 'extraction_done',
  plan() {
    const route = planRoute(ROUTE.length);
    const core = route[ROUTE.toCore - 1]!;
    const pad = furthestOf(route, core);
    return {
      core: { x: core.x, y: core.y },
      pad: { x: pad.x, y: pad.y },
      isCarried: false,
      drops: 0,
      dropTimer: 0,
    };
  },
  step(mission) {
    if (!mission.isCarried) pickUp(mission);
    if (!mission.isCarried) return undefined;
    mission.core.x = ship.x;
    mission.core.y = ship.y;
    if (pointInCircle(ship, mission.pad, EXTRACTION.padRadius)) return 'won';
    // Only a hit in this very step: one from before the core was picked up may still be flashing.
    if (ship.damageFlashTimer === CFG.hitFlash) drop(mission);
    return mission.drops >= EXTRACTION.drops ? 'failed' : undefined;
  },
  end: unburden,
  goal: ({ core, pad, isCarried }) =>
    isCarried
      ? goalAt(pad, EXTRACTION.padRadius, 'touch')
      : goalAt(core, EXTRACTION.coreRadius, 'touch'),
  objective: ({ core, pad, isCarried, drops }) => ({
    order: isCarried ? 'Haul the core to the pad' : 'Pick up the core',
    progress: isCarried || drops > 0 ? 1 / (1 + dist(core, pad) / CHUNK_SIZE) : 0,
    risk: strikesLeft(drops, EXTRACTION.drops, 'hull hit'),
  }),
};
