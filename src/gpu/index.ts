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
export type { BurstStyle } from './frame/burst-list.ts';
export { createFrame, type DustPattern, type Frame, type Part, PARTS } from './frame/frame.ts';
export { PARTICLE_KINDS, type ParticleKind } from './frame/kinds.ts';
export type { GlobeLook, Lamp } from './frame/sky-lists.ts';
export type { AtlasRegion, SpriteLayer } from './frame/sprite-layer.ts';
export { type Mounted, type MountOptions, mountRenderer } from './mount.ts';
export type { ParticleSample } from './particles/read-back.ts';
export type { Renderer, RendererObserver, RendererStats } from './renderer.ts';
export { type ParticleBudget, type Tier, TIERS } from './frame/tiers.ts';
export type { FrameTimes, PassTime } from './timing.ts';
