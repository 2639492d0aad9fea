// What missions are made of.

import {
  dist2,
  Juice,
  type JuiceEvent,
  lerp,
  type Point,
  ship,
  showEffect,
} from '../../engine/index.ts';
import type { Goal, Objective } from '../catalog/mission.ts';

/** 0xRRGGBB: the colour of whatever the ship should fly to next. */
export const GOAL_COLOR = 0x7dffd0;

/** A goal at a point. */
export function goalAt({ x, y }: Point, radius: number, task: Goal['task']): Goal {
  return { x, y, radius, task };
}

/** The part of an objective that counts things off. */
export function counted(done: number, total: number): Pick<Objective, 'progress' | 'tally'> {
  return { progress: done / total, tally: `${Math.floor(done)} / ${total}` };
}

/** The risk of a mission that fails when something, named in the singular, has happened `most` times. */
export function strikesLeft(count: number, most: number, what: string): Objective['risk'] {
  const label =
    most - count > 1 ? `Fails after ${most - count} more ${what}s` : `Fails at the next ${what}`;
  return { label, left: 1 - count / most };
}

/** The nearest to the ship of one or more points. */
export function nearestToShip<Item extends Point>(items: readonly Item[]): Item {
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
