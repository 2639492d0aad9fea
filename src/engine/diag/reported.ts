import { diagEvent } from './logs.ts';
import { history, restartAverages } from './record/frames.ts';

/** What is drawing, and why. */
export interface DiagRenderer {
  backend: string;
  reason: string;
  tier: string;
  adapter: string;
  /** Drawn pixels per CSS pixel, along one side. */
  scale: number;
  width: number;
  height: number;
  /** Null when GPU timing works; otherwise why it does not. */
  timer: string | null;
  /** GPU samples that were thrown away as unsound. */
  droppedTimings: number;
  /** Why this back end or tier has no such pass, by the pass's name. */
  missingPasses: Readonly<Record<string, string>>;
}

/** Live particles against the room for them. */
export interface DiagParticles {
  live: number;
  capacity: number;
  dropped: number;
  kinds: readonly { name: string; live: number; capacity: number }[];
  /** The effects that have been played lately, with the slots that each holds. */
  effects?: readonly { name: string; live: number; slots: number }[];
}

/** The objects of one pool that are in use, and those that wait for reuse. */
export interface DiagPool {
  used: number;
  spare: number;
}

/** A canvas, texture or buffer. */
export interface DiagResource {
  width: number;
  height: number;
  bytes: number;
  /** False once its context or device is lost. */
  valid: boolean;
}

type Timings = Readonly<Record<string, number>>;

/** The latest that the game and the renderer have said about themselves. */
export const reported = {
  renderer: null as DiagRenderer | null,
  particles: null as DiagParticles | null,
  pools: new Map<string, DiagPool>(),
  resources: new Map<string, DiagResource & { frame: number }>(),
  worldObjects: {} as Timings,
  stickerSetup: {} as Timings,
  listSwitchedOff: (): readonly string[] => [],
};

/** Says what is drawing. A new back end or tier starts the rows and the averages afresh. */
export function diagSetRenderer(renderer: DiagRenderer): void {
  const { backend, tier, reason } = renderer;
  if (backend !== reported.renderer?.backend || tier !== reported.renderer.tier) {
    if (reported.renderer) restartAverages();
    diagEvent(`${backend}, ${tier} tier: ${reason}`);
  }
  reported.renderer = Object.assign(reported.renderer ?? {}, renderer);
}

/** Gives the particle counts. The object is read later, so it may be updated in place. */
export function diagSetParticles(particles: DiagParticles): void {
  reported.particles = particles;
}

/** Gives the way to list what is switched off, without which the times would mislead. */
export function diagSetSwitchedOff(list: () => readonly string[]): void {
  reported.listSwitchedOff = list;
}

/** Gives one pool's use. */
export function diagSetPoolStats(name: string, { used, spare }: DiagPool): void {
  const pool = reported.pools.get(name);
  if (pool) {
    pool.used = used;
    pool.spare = spare;
  } else reported.pools.set(name, { used, spare });
}

/** Gives the ms spent on each part of filling the frame with world objects. It may be reused. */
export function diagSetWoSubTimings(timings: Timings): void {
  reported.worldObjects = timings;
}

/** Gives the ms spent on each part of preparing sprites. The object may be reused. */
export function diagSetSsSubTimings(timings: Timings): void {
  reported.stickerSetup = timings;
}

/** Lists a canvas, texture or buffer under GPU memory; null forgets it. */
export function diagTrackCanvas(name: string, resource: DiagResource | null): void {
  if (!resource) return void reported.resources.delete(name);
  const entry = reported.resources.get(name) ?? { ...resource, frame: 0 };
  Object.assign(entry, resource).frame = history.latest;
  reported.resources.set(name, entry);
}
