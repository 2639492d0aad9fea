// What missions are made of.

import { dist2, lerp, type Point } from '../../engine/core/math/index.ts';
import { type MissionDetails, type MissionType, ship } from '../../engine/core/state/index.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import type { JuiceEvent } from '../../engine/vfx/juice-table.ts';
import { Juice } from '../../engine/vfx/juice.ts';

/** 0xRRGGBB: the colour of whatever the ship should fly to next. */
export const GOAL_COLOR = 0x7dffd0;

/** Where the ship should be, and what it should do there. */
export interface Goal extends Point {
  radius: number;
  task: 'touch' | 'stay' | 'search' | 'guard' | 'attack';
}

/** What the HUD says of a goal. */
export interface Objective {
  order: string;
  /** How far along it is, 0..1, and that in words, such as `2 / 4`. */
  progress: number;
  tally?: string;
  /** What is running out, if anything: a label, and the share that is left. */
  risk?: { label: string; left: number };
}

/** How a step of a mission ends it, if it does. */
type Outcome = 'won' | 'failed' | undefined;

/** One type of mission. Any that is still going when the sector's timer ends has failed. */
export interface MissionRules<Type extends MissionType> {
  name: string;
  /** What to do, and how it can fail, for the briefing. */
  brief: string;
  fails: string;
  /** What has happened when the `risk` of its objective has run out. */
  lost?: string;
  /** Fired when it is won; `event_done` if not given. */
  juice?: JuiceEvent;
  isDark?: boolean;
  plan(): MissionDetails[Type];
  step(mission: MissionDetails[Type]): Outcome;
  /** Undoes what it has set going, however it ended. */
  end?(): void;
  goal(mission: MissionDetails[Type]): Goal;
  objective(mission: MissionDetails[Type]): Objective;
}

/** A goal at a point. */
export function goalAt({ x, y }: Point, radius: number, task: Goal['task']): Goal {
  return { x, y, radius, task };
}

/** The part of an objective that counts things off. */
export function counted(done: number, total: number): Pick<Objective, 'progress' | 'tally'> {
  return { progress: done / total, tally: `${Math.floor(done)} / ${total}` };
}

/** The nearest to the ship of one or more points. */
export function nearestOf<Item extends Point>(items: readonly Item[]): Item {
  return items.reduce((a, b) => (dist2(a, ship) <= dist2(b, ship) ? a : b));
}

/** The furthest from a point of one or more others. */
export function furthestOf<Item extends Point>(items: readonly Item[], from: Point): Item {
  return items.reduce((a, b) => (dist2(a, from) >= dist2(b, from) ? a : b));
}

/** The point that lies a share of the way from one point to another. */
export function partWay(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** Marks one part of a mission as done. Returns false, for `keepWhere`. */
export function tickOff(at: Point, radius: number, event: JuiceEvent): false {
  Juice.fire(event);
  showEffect('prize', at, radius, GOAL_COLOR, 'goal');
  return false;
}
