import {
  game,
  type Mission,
  type MissionDetails,
  type MissionType,
} from '../../engine/core/state/index.ts';
import { nearestOf } from '../../game/missions/kit.ts';
import type { SpriteId } from '../art/atlas.ts';
import { drawAll, drawOne } from '../places/look.ts';
import type { Stage } from '../stage.ts';
import { BEACON } from './beacons.ts';
import { drawChase } from './chase.ts';
import { MARK } from './exterminate.ts';
import { drawExtraction } from './extraction.ts';
import { drawGauntlet } from './gauntlet.ts';
import { drawInfiltrate } from './infiltrate.ts';
import { drawScavenge } from './scavenge.ts';
import { drawConvoy, STATION } from './wards.ts';

interface MissionLook<Type extends MissionType> {
  draw(stage: Stage, mission: MissionDetails[Type]): void;
  /** What the goal's marker shows. */
  icon(mission: MissionDetails[Type]): SpriteId;
  /** Whether it stays in the world once it is won. */
  isLasting?: boolean;
}

const LOOKS: { [Type in MissionType]: MissionLook<Type> } = {
  beacons: { draw: (stage, { rings }) => drawAll(stage, rings, BEACON), icon: () => 'beacon' },
  extraction: { draw: drawExtraction, icon: ({ isCarried }) => (isCarried ? 'pad' : 'reactor') },
  chase: { draw: drawChase, icon: () => 'courier' },
  scavenge: { draw: drawScavenge, icon: () => 'cache' },
  gauntlet: { draw: drawGauntlet, icon: () => 'post' },
  holdout: {
    draw: (stage, { station }) => drawOne(stage, station, STATION),
    icon: () => 'station',
    isLasting: true,
  },
  infiltrate: { draw: drawInfiltrate, icon: () => 'relay' },
  convoy: { draw: drawConvoy, icon: () => 'freighter', isLasting: true },
  exterminate: {
    draw: (stage, { marks }) => drawAll(stage, marks, MARK),
    icon: ({ marks }) => nearestOf(marks).kind as SpriteId,
  },
};

function lookOf<Type extends MissionType>(mission: Mission<Type>): MissionLook<Type> {
  return LOOKS[mission.type];
}

/** The sprite that stands for an active mission's goal. */
export function missionIcon(mission: Mission): SpriteId {
  return lookOf(mission).icon(mission);
}

/** The things of the mission that is being flown. */
export function drawMission(stage: Stage): void {
  const { mission } = game;
  if (!mission) return;
  const look = lookOf(mission);
  if (mission.status === 'active' || (mission.status === 'won' && look.isLasting))
    look.draw(stage, mission);
}
