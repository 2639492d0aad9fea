import type { RecordList } from './frame/record-list.ts';
import type { ParticlePool } from './particles/pool.ts';
import type { Draw, ParticleStage } from './picture/passes.ts';
import type { Size, TextureName, TextureSpec } from './picture/targets.ts';
import type { FrameTimes } from './timing.ts';

/** How a back end reports what happens on the GPU's own schedule. */
export interface BackendEvents {
  error(message: string): void;
  lost(reason: string): void;
}

/** What a back end says of its timer. */
export interface TimerStatus {
  /** Why there are no times; null when there are. */
  readonly complaint: string | null;
  /** Frames whose times were thrown away. */
  readonly dropped: number;
}

/** The calls that a frame's end leads to, once the GPU has got that far. */
export interface FrameCallbacks {
  finished: () => void;
  timed: (times: FrameTimes) => void;
}

/** The part of drawing that differs between WebGPU and WebGL2. The renderer decides what is drawn. */
export interface Backend {
  readonly adapter: string;
  readonly particles: 'splat' | 'points';
  /** The way that a render target's v runs with clip-space y. */
  readonly textureUp: 1 | -1;
  readonly maxTextureSide: number;
  readonly maxParticles: number;
  /** Whether it can draw into half-float targets. */
  readonly hasHdr: boolean;
  readonly timer: TimerStatus;
  /** The size of a target that belongs to the caller; undefined for a canvas. */
  readonly fixedSize?: Size;

  /** Replaces or frees a texture. Returns the bytes that it now takes. */
  setTexture(name: TextureName, spec: TextureSpec | null): number;
  /** Makes a zeroed pool. Returns the bytes that it takes. */
  setParticleCapacity(capacity: number): number;
  setScreenSize(size: Size): void;
  /** Runs `allocate`, and resolves to whether the GPU had the memory for it. */
  hasMemoryFor(allocate: () => void): Promise<boolean>;

  /** Delivers the callbacks of earlier frames, on a back end that has to ask for them. */
  poll(): void;
  beginFrame(uniforms: Float32Array<ArrayBuffer>): void;
  uploadRecords(list: RecordList): void;
  beginPass(name: string): void;
  /** Draws `vertices` from `first` on. With `clear`, the target is emptied first. */
  draw(draw: Draw, first: number, vertices: number, clear: boolean): void;
  /** Runs a particle stage, and returns how many draws or dispatches it took. */
  runParticles(stage: ParticleStage, pool: ParticlePool): number;
  clear(target: Draw['target']): void;
  endPass(): void;
  endFrame(callbacks: FrameCallbacks): void;

  /** A copy of the whole pool. */
  readParticles(): Promise<ArrayBuffer>;
  destroy(): void;
}
