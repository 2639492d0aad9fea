// Finding dust, and flying round it.

import { type Point, ship, TAU } from '../../src/engine/index.ts';
import { burnCell, DUST_CELL, dustIndex } from '../../src/game/dust/field.ts';
import { measureLoop } from '../../src/game/dust/loop.ts';
import { circlePath } from '../../src/game/dust/outline.ts';
import { moveTo, play, steer } from './harness.ts';

/** Holds a direction, by some device. */
export type Hold = (x: number, y: number) => void;

/** The radius of a circle that takes about four seconds at a cruise. */
export const RADIUS = 150;

/** The place near the start round which a circle holds the most dust, or with -1 the least. */
export function richest(sign = 1, radius = RADIUS): Point {
  const places = Array.from({ length: 225 }, (_, i) => ({
    x: 200 * ((i % 15) - 7),
    y: 200 * (Math.floor(i / 15) - 7),
  })).map((place) => ({ ...place, worth: sign * measureLoop(circlePath(place, radius)).dust }));
  return places.reduce((best, place) => (place.worth > best.worth ? place : best));
}

/** Puts the ship at the top of a circle round a place, pointing clockwise. */
export function lineUp({ x, y }: Point): void {
  moveTo({ x: x - 60, y: y - RADIUS });
  ship.angle = 0;
}

/** Holds each of the keys' eight directions in turn, clockwise from +x, for `seconds` in all. */
export function lap(seconds = 4, hold: Hold = steer): void {
  for (let i = 0; i < 8; i++) {
    hold(Math.round(Math.cos((TAU * i) / 8)), Math.round(Math.sin((TAU * i) / 8)));
    play(seconds / 8);
  }
}

/** Flies one loop round a place, and on across its start. */
export function loopRound(place: Point, hold: Hold = steer): void {
  lineUp(place);
  lap(4, hold);
  hold(1, 0);
  play(0.5);
}

/** Burns the dust away along the x axis, for a flight that dust must not change. */
export function clearDustAhead(): void {
  for (let column = -2; column < 2000 / DUST_CELL; column++)
    for (let row = dustIndex(-300); row <= dustIndex(900); row++) burnCell(column, row);
}
