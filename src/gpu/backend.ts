import type { Area, Size } from './images/sheet.ts';
import type { Library } from './library.ts';
import type { Draw, Target } from './picture/passes.ts';
import type { TextureName, TextureSpec } from './picture/resources.ts';
import type { FrameTimes } from './timing.ts';

/** How a back end reports what happens on the GPU's own schedule. */
export interface BackendEvents {
  error(message: string): void;
  lost(reason: string): void;
}

/** What a back end says of its timer. */
export interface TimerStatus {
  /** Why there are no times; null when there are. */
  readonly unavailableReason: string | null;
  /** Frames whose times were thrown away. */
  readonly dropped: number;
}

/** The calls that a frame's end leads to, once the GPU has got that far. */
export interface FrameCallbacks {
  finished: () => void;
  timed: (times: FrameTimes) => void;
}

export type BufferName = 'particles' | 'quads' | 'motes';
/** A shader that writes slots of a buffer. */
export type Kernel = 'emit' | 'step' | 'children' | 'billboards';

/** The buffers that kernels write, and the texture from which any stage can then read each. */
export const MIRRORS = { particles: 'state', quads: 'billboards' } as const;
export type Mirrored = keyof typeof MIRRORS;

/** Texels to upload: floats for a float texture, and bytes for any other. */
export type Texels =
  | Float32Array<ArrayBuffer>
  | Uint8Array<ArrayBuffer>
  | Uint8ClampedArray<ArrayBuffer>;

/**
 * The part of drawing that differs between WebGPU and WebGL2. The renderer decides what is drawn,
 * and has checked it. Methods that draw return how many draws or dispatches that took.
 */
export interface Backend {
  readonly adapter: string;
  readonly library: Library;
  /** How dots are drawn. With `'splat'`, `drawDots` also steps the motes, and `stepMotes` does nothing. */
  readonly dots: 'splat' | 'points';
  /** The way that a render target's v runs with clip-space y. */
  readonly textureUp: 1 | -1;
  readonly maxTextureSide: number;
  readonly maxBufferBytes: number;
  /** Whether it can draw into half-float targets. */
  readonly hasHdr: boolean;
  readonly timer: TimerStatus;
  /** The size of a target that belongs to the caller; undefined for a canvas. */
  readonly fixedSize?: Size;

  /** Drops what was compiled from a shader that the library has since replaced. */
  forget(shader: string): void;
  /** Compiles these draws and all the particles' shaders. Any other is compiled when first used. */
  compile(draws: readonly Draw[]): Promise<void>;
  /** Replaces or frees a texture. Returns the bytes that it now takes. */
  setTexture(name: TextureName, spec: TextureSpec | null): number;
  /** Copies an area of `texels`, whose rows are `width` long, to that area of a texture, `down` rows lower. */
  writeTexture(name: TextureName, texels: Texels, width: number, area: Area, down?: number): void;
  /** Copies an image, premultiplied, from `firstRow` on, to an area of a texture. */
  writeImage(
    name: TextureName,
    image: ImageBitmap | OffscreenCanvas,
    area: Area,
    firstRow: number,
  ): void;
  /** Replaces a buffer with zeros, or frees it at 0. Returns the bytes that it now takes. */
  setBuffer(name: BufferName, bytes: number): number;
  /** Replaces the indices of the quads' triangles, six for each. */
  setIndices(indices: Uint32Array<ArrayBuffer>): void;
  /** Frees every texture and buffer. */
  freeAll(): void;
  setScreenSize(size: Size): void;
  /** Runs `allocate`, and resolves to whether the GPU had the memory for it. */
  hasMemoryFor(allocate: () => void): Promise<boolean>;

  /** Delivers the callbacks of earlier frames, on a back end that has to ask for them. */
  poll(): void;
  /** Prompts the browser to report finished frames, when no new one is coming. */
  nudge(): void;
  /** Without `timesPasses`, neighbouring passes may be timed as one, under the first one's name. */
  beginFrame(uniforms: Float32Array<ArrayBuffer>, timesPasses: boolean): void;
  beginPass(name: string): void;
  /** Draws `quads` quads from `first` on, or with 0 a full-screen triangle. `clear` clears the target first. */
  draw(draw: Draw, first: number, quads: number, clear: boolean, page: number): void;
  runKernel(kernel: Kernel, output: Mirrored, first: number, count: number): number;
  /** Copies rows of slots from a buffer to its mirror. */
  mirror(name: Mirrored, firstRow: number, rows: number): void;
  stepMotes(count: number): number;
  /** Adds the light of dots and motes to a target. When splatting, `dots` leaves out the wide ones, which are quads. */
  drawDots(target: Target, dots: number, motes: number, clear: boolean): number;
  clear(target: Target): void;
  endPass(): void;
  endFrame(callbacks: FrameCallbacks): void;

  /** A copy of the start of a buffer, as it is after the frames so far. */
  readBuffer(name: BufferName, bytes: number): Promise<ArrayBuffer>;
  destroy(): void;
}
