import type { Point } from '../math/geometry.ts';
import type { Mission } from './missions.ts';

/** What a sector holds. */
export type LevelKind = 'normal' | 'miniBoss' | 'hard' | 'boss';

/** The way out of a sector. */
export interface Portal extends Point {
  /** From 0 to 1: it takes a moment inside, so that nobody leaves by accident. */
  charge: number;
}

/** The ring in which a boss is fought. */
export interface Arena extends Point {
  radius: number;
  /** Seconds until flying in calls the boss. */
  wakeTimer: number;
  /** The wave from its middle that wipes out enemies as it seals and as it falls, while there is one. */
  wave: { radius: number; reach: number } | null;
}

/** The sector's optional task. */
export interface SideQuest {
  id: string;
  count: number;
  needed: number;
}

/** Where in the run the ship is. */
export interface RunSector {
  _levelKind: LevelKind;
  hardMode: boolean;
  /** One endless sector, with no mission and no way out. */
  isHorde: boolean;
  /** Seconds since the sector's timer ran out. */
  overtime: number;
  mission: Mission | null;
  sideQuest: SideQuest | null;
  portal: Portal | null;
  /** How dark it is beyond the hull's lamps, 0..1. */
  vision: { darkness: number };
}

/** The boss, and the place where it is fought. */
export interface RunBoss {
  bossArena: Arena | null;
  /** Whether the arena's wall is up. */
  sealedArena: boolean;
  /** The fight, while there is one: the boss's entity. */
  bossRoom: { boss: number } | null;
  activeBossId: string;
  bossLevelCleared: boolean;
}

/** The first sector, with nothing to do in it. */
export function makeSector(): RunSector {
  return {
    _levelKind: 'normal',
    hardMode: false,
    isHorde: false,
    overtime: 0,
    mission: null,
    sideQuest: null,
    portal: null,
    vision: { darkness: 0 },
  };
}

/** No boss. */
export function makeBoss(): RunBoss {
  return {
    bossArena: null,
    sealedArena: false,
    bossRoom: null,
    activeBossId: '',
    bossLevelCleared: false,
  };
}
