import type { Point } from '../math/geometry.ts';
import type { Mover } from './mover.ts';
import type { Ring } from './objects.ts';

/** Something that travels a route. `leg` is the place in `route` of the point that it is making for. */
export interface Traveller extends Mover {
  angle: number;
  route: Point[];
  leg: number;
}

/** Something that raiders attack, and that the ship must keep whole. */
export interface Ward {
  radius: number;
  /** From 1 down to 0. */
  health: number;
  /** Seconds until the next raid, and seconds left of the flash of the last hit. */
  raidTimer: number;
  hitTimer: number;
}

/** A drone whose searchlight, of `radius`, must not fall on the ship. */
export interface Sentry extends Mover {
  radius: number;
  /** It swings round `post` on an ellipse, whose two half-axes these are. */
  post: Point;
  swing: readonly [Point, Point];
  phase: number;
}

/** A prize in the dark. Until the lamps have found it, only the `area` to search is known. */
export interface Cache extends Point {
  area: Point & { radius: number };
  isFound: boolean;
}

/** A nest or an elite that must die. It is only a place until the ship comes near, and `eid` is 0. */
export interface Mark extends Point {
  kind: string;
  eid: number;
}

/** What each type of mission keeps track of. Lists lose their items as those are dealt with. */
export interface MissionDetails {
  beacons: { rings: Ring[] };
  extraction: {
    core: Point;
    pad: Point;
    isCarried: boolean;
    /** How often it has been shaken loose, and the seconds until it can be picked up again. */
    drops: number;
    dropTimer: number;
  };
  chase: { courier: Traveller; catches: number; sprintTimer: number };
  scavenge: { caches: Cache[] };
  gauntlet: {
    /** Each is flown through along its `angle`. */
    gates: (Point & { angle: number })[];
    /** Seconds left to reach the next gate; null before the first. */
    clock: number | null;
    flareTimer: number;
  };
  holdout: { station: Point & Ward; isBesieged: boolean; held: number };
  infiltrate: { relay: Ring; sentries: Sentry[]; alarms: number; alarmTimer: number };
  convoy: { freighter: Traveller & Ward };
  exterminate: { marks: Mark[] };
}

/** The name of a mission. */
export type MissionType = keyof MissionDetails;

/** A mission, and the id of the prize for finishing it. */
export interface MissionOffer {
  type: MissionType;
  reward: string;
}

/** The mission being flown, told apart by its `type`. */
export type Mission<Type extends MissionType = MissionType> = {
  [Each in Type]: MissionDetails[Each] & {
    type: Each;
    reward: string;
    status: 'active' | 'won' | 'failed';
  };
}[Type];
