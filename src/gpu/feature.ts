import type { Backend } from './backend.ts';
import type { Frame } from './frame/frame.ts';
import type { RecordList } from './frame/record-list.ts';
import type { Tier } from './frame/tiers.ts';
import type { Memory } from './memory.ts';
import type { ParticlePool } from './particles/pool.ts';
import type { Pass, Style } from './picture/passes.ts';
import type { Resource } from './picture/resources.ts';
import type { Viewport } from './picture/viewport.ts';
import type { ShaderPack } from './shader-pack.ts';

/** The names of the optional features, by which `frame.hiddenParts` switches each off. */
export type FeatureName = 'dust' | 'fluid' | 'fire' | 'lights';

/** What a renderer lends to a feature. */
export interface FeatureHost {
  readonly frame: Frame;
  readonly gpu: Backend;
  readonly memory: Memory;
  readonly viewport: Viewport;
  readonly pool: ParticlePool;
  readonly tier: Tier;
  /** The words of `FEATURE_UNIFORMS`. They are zero at the start of every picture. */
  readonly uniforms: Float32Array;
}

/** A feature's work on one renderer. It is lost with that renderer's textures. */
export interface FeaturePainter {
  /** Writes its uniforms and decides its draws, `dt` seconds after the last picture. It is called while hidden too. */
  prepare(dt: number): void;
}

/**
 * An optional part of the picture, which a frame takes on with `use`. Nothing in the renderer imports
 * one, so a program that does not name it does not download it.
 */
export interface Feature {
  readonly name: FeatureName;
  /** Its shaders. One that is named like a shader of the renderer's replaces it. */
  readonly shaders: readonly ShaderPack[];
  /** Its textures, by the names under which shaders bind them. One that is not yet made reads as zeros. */
  readonly textures: Readonly<Record<string, Resource>>;
  /** Its records, which join the frame's lists: they are checked and uploaded, but not emptied. */
  readonly lists?: Readonly<Record<string, RecordList>>;
  /** Whether it does anything on a tier. Without this it runs on all. */
  runsOn?(tier: Tier): boolean;
  /** Called by `frame.begin`, with the camera's movement. */
  begin?(dx: number, dy: number): void;
  /** Puts its passes among the renderer's. `target` is what the world is drawn into. */
  plan(passes: Pass[], target: string, style: Style): void;
  /** Starts afresh on a renderer: the first, or one that takes over after a loss. */
  attach(host: FeatureHost): FeaturePainter;
}
