// The public surface of `starwake/gpu`.
/// <reference lib="dom" preserve="true" />

export {
  type BackendChoice,
  type BackendFlags,
  type BackendName,
  chooseBackend,
  type DeviceProbe,
} from './choose-backend.ts';
export { createRenderer, type RendererOptions } from './create-renderer.ts';
export { defineEffect } from './effects/define.ts';
export { type Effect, EFFECT_LIMITS, type EffectEmitter } from './effects/format.ts';
export { sampleCurve } from './effects/values.ts';
export type { Play, PlayOptions } from './effects/play.ts';
export type { Feature } from './feature.ts';
export { createDustField, type DustField, type DustSample } from './features/dust/dust-field.ts';
export { createFluid, type Fluid } from './features/fluid/fluid.ts';
export { BUILT_IN_IMAGES } from './images/built-in.ts';
export type { ImageOptions, Images } from './images/images.ts';
export type { AtlasImage, Pixels } from './images/sheet.ts';
export { paintText, type TextStyle } from './images/text.ts';
export type { BurstStyle } from './frame/burst-list.ts';
export {
  type Backdrop,
  createFrame,
  type DustPattern,
  type Frame,
  type Part,
  PARTS,
} from './frame/frame.ts';
export { completeKind, PARTICLE_KINDS, type ParticleKind } from './frame/kinds.ts';
export { RECORD_WORDS, SPRITE } from './frame/layout.ts';
export type { GlobeLook, Lamp } from './frame/sky-lists.ts';
export type { AtlasRegion, SpriteLayer } from './frame/sprite-layer.ts';
export { createFire, type Fire } from './features/fire/fire.ts';
export { createLights, type Lights } from './features/lights/lights.ts';
export { type Mounted, type MountOptions, mountRenderer } from './mount.ts';
export type { ParticleSample } from './particles/read-back.ts';
export type { Renderer, RendererObserver, RendererStats } from './renderer.ts';
export { type ParticleBudget, type Tier, TIERS } from './frame/tiers.ts';
export type { FrameTimes, PassTime } from './timing.ts';
