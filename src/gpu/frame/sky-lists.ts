import { GLOBE, VEIL } from './layout.ts';
import { RecordList } from './record-list.ts';

/** What a planet is made of. Colours are 0xRRGGBB, and the rest are in 0..1. */
export interface GlobeLook {
  /** Its low and high ground, or its dark and light bands. */
  low: number;
  high: number;
  air: number;
  /** The light that wells up along its cracks, by day and by night. */
  veins: number;
  /** How much of it is sea, and how much is under cloud or ice. */
  sea: number;
  cloud: number;
  /** 0 for solid ground; above that it is banded gas, the stormier the higher. */
  bands: number;
  /** How rugged its ground is. */
  relief: number;
  rings: number;
  /** Picks its map. */
  seed: number;
  /** Radians from the horizontal to its equator. */
  tilt: number;
  /** How far it has faded into the colour of its air, as with distance. By default 0. */
  haze?: number;
}

/** Planets, lit from the upper left. */
export class GlobeList extends RecordList {
  /** Adds one. Its map has slid by `spin`, which repeats at 1. */
  add(x: number, y: number, radius: number, look: GlobeLook, spin = 0): void {
    const at = this.claim();
    const { words } = this;
    words[at + GLOBE.centre] = x;
    words[at + GLOBE.centre + 1] = y;
    words[at + GLOBE.radius] = radius;
    words[at + GLOBE.spin] = spin % 1;
    words[at + GLOBE.haze] = 0;
    for (const field in look)
      words[at + GLOBE[field as keyof GlobeLook]] = look[field as keyof GlobeLook] ?? 0;
  }
}

/** A light that reaches `radius` all round, and `reach` within `halfAngle` radians of its facing. */
export interface Lamp {
  radius: number;
  reach: number;
  halfAngle: number;
}

/** Darkness over the world's sprites and all behind them. */
export class VeilList extends RecordList {
  /** Darkens the view by 0..1, except where a lamp at the point, turned by `angle`, falls. */
  add(x: number, y: number, angle: number, lamp: Lamp, darkness: number): void {
    const at = this.claim();
    const { words } = this;
    words[at + VEIL.centre] = x;
    words[at + VEIL.centre + 1] = y;
    words[at + VEIL.angle] = angle;
    words[at + VEIL.darkness] = darkness;
    words[at + VEIL.radius] = lamp.radius;
    words[at + VEIL.reach] = lamp.reach;
    words[at + VEIL.halfAngle] = lamp.halfAngle;
  }
}
