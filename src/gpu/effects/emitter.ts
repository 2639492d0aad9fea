import * as v from 'valibot';
import type { ParticleKind } from '../frame/kinds.ts';
import { MAX_DOT_RADIUS, MAX_DOT_STREAK, MAX_TAP_RADIUS } from '../frame/layout.ts';
import { EMITTER_SCHEMA, type EmitterSpec } from './format.ts';
import { endsOf, peakOf, widen } from './values.ts';

/** The budgets that emitters draw their slots from. */
export type Ring = 'cues' | 'effects' | 'plays';

const DOT_RADIUS = 1.5;

/** An effect's emitter, or a particle kind, with all that follows from its fields. */
export class Emitter {
  readonly spec: EmitterSpec;
  /** The name of its effect; undefined for a kind. */
  readonly effect: string | undefined;
  /** Its place in its effect, or among the frame's kinds. */
  readonly index: number;
  readonly ring: Ring;
  readonly blend: NonNullable<EmitterSpec['blend']>;
  readonly radius: number;
  readonly life: [number, number];
  readonly speed: [number, number];
  readonly hold: [number, number];
  /** The middle of its directions and their width, in turns. */
  readonly direction: number;
  readonly arc: number;
  readonly children: Emitter[] = [];
  parent: Emitter | undefined;
  /** What has taken its place, for a kind that was redefined. */
  successor: Emitter | undefined;
  /** The same for every emitter of an effect, and higher for one that was first played later. */
  rank = 0;
  /** The longest radius and streak that it can have at scale 1; Infinity if it is never a dot. */
  readonly #widest: number;
  readonly #longest: number;

  constructor(spec: EmitterSpec, index: number, effect?: string) {
    this.spec = spec;
    this.index = index;
    this.effect = effect;
    this.ring = spec.ring ?? 'plays';
    this.blend = spec.blend ?? (spec.images.length > 0 ? 'alpha' : 'add');
    this.radius = spec.radius ?? DOT_RADIUS;
    this.life = widen(spec.life, spec.lifeSpread);
    this.speed = widen(spec.speed, spec.speedSpread);
    this.hold = widen(spec.hold, 0);
    const [from, to] = endsOf(spec.direction ?? (spec.outward ? 0 : [-180, 180]));
    this.direction = (from + to) / 720;
    this.arc = (to - from) / 360;

    const isPlain = spec.stretch === 1 && spec.tumble === 0 && spec.layer === 'particles';
    const size = this.radius * peakOf(spec.size) * Math.max(...endsOf(spec.sizeRange));
    this.#widest = this.isLight && isPlain ? size : Infinity;
    const fall = Math.hypot(...spec.gravity) * Math.min(this.life[1], 1 / spec.drag);
    const fastest = Math.min(Math.max(-this.speed[0], this.speed[1]) + fall, spec.maxSpeed ?? 1e9);
    // What shares a budget with bursts is drawn as they are: its streak is held to a dot's longest.
    this.#longest = spec.ring ? 0 : fastest * peakOf(spec.speedOverLife) * spec.streak;
  }

  /** Whether it is a soft dot that adds light. */
  get isLight(): boolean {
    return this.spec.images.length === 0 && this.blend === 'add';
  }

  /** The slots that are reserved for it with each of its parent's particles. */
  get slotsPerParent(): number {
    const { parent } = this.spec;
    if (!parent) return 1;
    return parent.on === 'path' ? Math.ceil(parent.rate * this.parent!.life[1]) : parent.count;
  }

  /** 0 for an emitter with no parent. */
  get generation(): number {
    return this.parent ? this.parent.generation + 1 : 0;
  }

  /** The slots that one of its particles takes, with all its descendants. */
  get familySize(): number {
    return this.children.reduce((sum, child) => sum + child.slotsPerParent * child.familySize, 1);
  }

  /** The longest time from the birth of one of its particles to the last descendant's death. */
  get familyLife(): number {
    const after = this.children.reduce((most, child) => Math.max(most, child.familyLife), 0);
    return this.hold[1] + this.life[1] + after;
  }

  /** Whether its dots may be too wide for a line of taps, at so many pixels of the light to one of its units. */
  isWide(pixelsPerUnit: number): boolean {
    return this.#widest * pixelsPerUnit > MAX_TAP_RADIUS;
  }

  /** Whether its particles can be dots, at so many pixels of the light to one of its units. */
  fitsDots(pixelsPerUnit: number): boolean {
    return (
      this.#widest * pixelsPerUnit <= MAX_DOT_RADIUS &&
      this.#longest * pixelsPerUnit <= MAX_DOT_STREAK
    );
  }
}

/** The emitter that a kind's bursts go through. */
export function emitterOfKind(kind: Required<ParticleKind>, row: number): Emitter {
  return new Emitter({ ...v.parse(EMITTER_SCHEMA, { life: 1 }), ...kind }, row);
}
