// The public surface of `starwake/engine`.

export { Clock } from './core/clock.ts';
export * from './core/config/index.ts';
export { Entity } from './core/entity.ts';
export * from './core/fps.ts';
export * from './core/grid.ts';
export * from './core/math/index.ts';
export { type Modifier, Modifiers, type ModifierSpec } from './core/modifiers.ts';
export { acquireSet, releaseSet, swapRemove } from './core/pools.ts';
export * from './core/signals.ts';
export { hashState } from './core/state-hash.ts';
export * from './core/state/index.ts';

export * from './run/lifecycle.ts';
export * from './run/loop.ts';
export { type Command, type Rules, sendCommand, setInputSource, setRules } from './run/rules.ts';

export * from './player/states.ts';
export { initPhysics } from './physics/index.ts';
export * from './input/controls.ts';
export * from './input/source.ts';

export * from './audio/micro-sfx.ts';
export * from './vfx/hit-freeze.ts';
export * from './vfx/juice-table.ts';
export * from './vfx/juice.ts';
export * from './vfx/particles.ts';
export * from './vfx/ship-recoil.ts';

export {
  DEVICE_CAPS,
  type DeviceCaps,
  initDeviceCapabilities,
  isMobile,
} from './platform/device-caps.ts';
export { initPerfFlags, PERF_FLAGS, type PerfFlags } from './platform/perf-flags.ts';
export { preloadAllAssets } from './platform/preload.ts';

export * from './diag/index.ts';
