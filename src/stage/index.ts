// The public surface of `starwake/stage`.
/// <reference lib="dom" preserve="true" />

export {
  createDustField,
  createFire,
  createFluid,
  createLights,
  defineEffect,
} from '../gpu/index.ts';
export type { Effect, EffectEmitter, Play, PlayOptions, TextStyle } from '../gpu/index.ts';
export type { StageCamera } from './camera.ts';
export { EFFECTS } from './effects/index.ts';
export type { Trim } from './tuning/governor.ts';
export type { ImageInput } from './images/decode.ts';
export type { ImageSource, LoadSource, TextSource } from './images/loader.ts';
export type { Grid } from './images/sprite-sheet.ts';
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
