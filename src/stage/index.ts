// The public surface of `starwake/stage`.
/// <reference lib="dom" preserve="true" />

export type { StageCamera } from './camera.ts';
export type { Trim } from './governor.ts';
export type { FrameCallback } from './loop.ts';
export type { StageSize } from './mount.ts';
export type { StageEvents, StageOptions, StageSettings } from './options.ts';
export {
  fromPixiEmitter,
  isPixiEmitter,
  type PixiAnimation,
  type PixiEmitterOptions,
} from './pixi/index.ts';
export type { StagePointer } from './pointer.ts';
export type { Profiler, ProfilerOptions, ProfilerView, Switch } from './profiler/types.ts';
export { createStage, type Stage } from './stage.ts';
