// The small things, each of which is one row of a table in `src/content`.

import type {
  Bonuses,
  HULL_LIGHTS,
  LevelKind,
  ModifierSpec,
  Point,
  ShipStat,
  ShipState,
  SignalContext,
  SignalName,
  Sting,
  WorldKnobs,
} from '../../engine/index.ts';
import type { Ordered } from './table.ts';

/** A change to one of the ship's stats. */
export type StatChange = Pick<ModifierSpec, 'mode' | 'value' | 'maxStacks'> & { stat: ShipStat };

/** Something that an event, the wheel, a shooting star or a mission gives. */
export interface PrizeDef {
  name: string;
  description: string;
  give(): void;
}

/** What the ship is given when the build has nothing left to take. It also fills out a short hand. */
export interface SupplyDef {
  name: string;
  description: string;
  /** Of the supplies for which this holds, the first is the one given. */
  isWanted: () => boolean;
  give: () => void;
}

/** A drop that acts when the ship touches it. */
export interface PickupDef {
  name: string;
  /** 0xRRGGBB. */
  color: number;
  /** Its odds among the drops. */
  weight: number;
  give: () => void;
}

/** An optional task: to make a signal come often enough. */
export interface SideQuestDef {
  /** What to do, for the number needed. */
  order(needed: number): string;
  on: SignalName;
  /** What a signal adds to the count; 1 if not given. */
  worth?(signal: SignalContext): number;
  needed(sector: number): number;
  /** The bonus that it raises. */
  bonus: keyof Bonuses;
}

/** What something does on each of the signals that it answers. */
type Answers = Partial<Record<SignalName, (signal: SignalContext) => unknown>>;

/** A ship that the player can fly. */
export interface HullDef extends Ordered {
  name: string;
  description: string;
  /** Its own rule in one plain line, and that rule: its answers, and its factor on the guns' reloading. */
  rule: string;
  on: Answers;
  gunRate?(): number;
  /** How the rule shows, as 0xRRGGBB, and sounds when it acts. */
  color: number;
  sound: Sting;
  /** A convex outline as x, y pairs, nose along +x. */
  polygon: readonly number[];
  /** Where the flames start, in the outline's space. */
  nozzles: readonly { x: number; y: number }[];
  weapon: string;
  /** Its lamps, for the dark. */
  light: keyof typeof HULL_LIGHTS;
  /** Where it differs from the engine's plain ship. */
  stats: ShipState['_base'] & Partial<Pick<ShipState, 'fixedAngle' | 'ramThresholds'>>;
}

/** How a biome's dust lies and moves. */
export interface DustDef {
  /** About how far apart its filaments are, and how wide: at 0.1 they fill a quarter of space. */
  spacing: number;
  width: number;
  /** Seconds in which burnt dust grows back. */
  regrowSeconds: number;
  /** Sets `flow`, which starts at zero, to the ambient current at a point in units a second. */
  current?(x: number, y: number, flow: Point): void;
}

/** A kind of space. Its colours and its dust are the look of the same id. */
export interface BiomeDef<Site extends string = string> {
  name: string;
  /** How it flies, in a few words. */
  description: string;
  /** The planets that it may have. */
  planets: readonly string[];
  /** The rocks that a chunk tries to place, and their sizes. */
  rocks: { count: number; minRadius: number; maxRadius: number };
  /** The odds of each kind of site; 1 where not given. */
  sites: Partial<Record<Site, number>>;
  /** The chance that a spoke is a starlight beam. */
  beams: number;
  /** Seconds between asteroid streams. */
  beltEvery: number;
  /** What it does to the ship for as long as it is there. */
  handling: readonly StatChange[];
  dust: DustDef;
  /** What its dust and currents do, in one plain line, and the signals that this answers. */
  rule: string;
  on?: Answers;
}

/** A way to play. */
export interface ModeDef {
  name: string;
  description: string;
  knobs: WorldKnobs;
  /** The factors on the rate at which the game runs, and on salvage. */
  pace: number;
  salvage: number;
}

/** One stage of a run. */
export interface SectorDef {
  kind: LevelKind;
  /** Enemies start as they would be this many seconds into one long sector. */
  headStart: number;
  /** The crowd that the director keeps up: from the first size to the second, over `seconds`. */
  crowd: { from: number; to: number; seconds: number };
  knobs: WorldKnobs;
  levelRadius: number;
  /** The seconds before the arena wakes, and the factors on the boss's health and on its damage. */
  boss?: { wakesAfter: number; health: number; damage: number };
}

/** Two nozzles, one to each side of a hull's axis. */
export const nozzlePair = (x: number, y: number): HullDef['nozzles'] => [
  { x, y: -y },
  { x, y },
];
