// The public surface of `starwake/engine`. Its types bring the libraries that they, and Rapier's, need.
/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />

// State, tuning tables, math and the tools for rules.
export { Clock } from './core/clock.ts';
export { PoolManager, type PoolRow } from './core/collections/pool-manager.ts';
export {
  acquireSet,
  getPoolStats,
  type PoolStats,
  Recycler,
  releaseSet,
} from './core/collections/recycler.ts';
export { swapRemove } from './core/collections/swap-remove.ts';
export {
  ARTIFACT_DROPS,
  BUILD_ID,
  BUILD_VERSION,
  CFG,
  DEBUG_FLAGS,
  DIFFICULTY,
  ECONOMY,
  HULL_LIGHTS,
  LEVEL_UP_CHOICES,
  type LightShape,
  LOOP,
  MISSION_TIMERS,
  OVERTIME,
  PERF_VERSION_TAG,
  RARITIES,
  type Rarity,
  RARITY_COLORS,
  SCALING_DIMINISH,
  SIM_DT,
  SLOT_MAX,
  SPRITE_TARGETS,
  VIEW_RADIUS,
  VISION,
  WEAPON_BOX_SIT_TIME,
  WEAPON_SLOTS,
  XP_CURVE,
} from './core/config/index.ts';
export { Entity } from './core/entity.ts';
export { formatCount, formatNumber } from './core/format.ts';
export { getSmoothedFps, resetSmoothedFps, tickFps } from './core/fps.ts';
export {
  clearFrameCache,
  getAliveEnemies,
  getAliveEnemyCount,
  getVisibleEnemies,
  getVisibleEnemyCount,
  type Projection,
  rebuildFrameCache,
} from './core/frame-cache.ts';
export { enemyGrid, SpatialGrid } from './core/grid/index.ts';
export {
  along,
  angle,
  angleDiff,
  approach,
  atan2,
  chunkKey,
  circleOverlap,
  clamp,
  cos,
  countDown,
  deg2rad,
  dist,
  dist2,
  distanceDifficultyMult,
  easeIn,
  easeInOut,
  easeOut,
  easeOutCubic,
  enemyLevelMult,
  exp,
  getEnemyLevel,
  hashText,
  lerp,
  lerpClamped,
  log,
  magnitude,
  mulberry32,
  normalizeAngle,
  type Point,
  pointInCircle,
  pointToSegDist,
  pow,
  rad2deg,
  rand,
  randInt,
  randRange,
  randTo,
  type Rng,
  seededRandom,
  segmentEntry,
  sin,
  smoothstep,
  smoothstepRange,
  spawnDecay,
  spawnRateMult,
  TAU,
  turnToward,
  weightedPick,
  xpForLevel,
} from './core/math/index.ts';
export {
  type Modifiable,
  modifiedValue,
  type Modifier,
  Modifiers,
  type ModifierSpec,
} from './core/modifiers.ts';
export { Sig, type SignalContext, type SignalName, type Signals } from './core/signals.ts';
export { defineStateClass, type StateClass } from './core/registry/classes.ts';
export { defineState, hashState, type StateOptions } from './core/registry/index.ts';
export {
  type ActiveModifier,
  type Arena,
  AXIS_MAX,
  type Bonuses,
  type Box,
  type BurstRequest,
  camera,
  type CameraState,
  type CardOffer,
  type Carry,
  type ChunkContents,
  type DamageNumber,
  debugOverlay,
  type DeferredAction,
  diagExpanded,
  dpr,
  drift,
  type Enemy,
  type EnemyBullet,
  type ExclusiveStates,
  type Feature,
  type Forecast,
  game,
  type GameState,
  H,
  type HeldArtifact,
  type HistorySample,
  type InputState,
  isOver,
  type KindOfFeature,
  type Lane,
  type LevelKind,
  type LooseBody,
  makeCamera,
  makeChunkContents,
  makeGameState,
  makeInput,
  makeMover,
  makeShip,
  makeTracking,
  makeUILayout,
  makeWorld,
  type Midway,
  type Mission,
  type MissionOffer,
  type Mover,
  type OfferSource,
  type Orb,
  type Patrol,
  type Phase,
  type Pickup,
  placeAt,
  type PlayerBullet,
  type PlayerExclusiveState,
  playerInput,
  type Portal,
  resetState,
  type Ring,
  type Rock,
  type RunDef,
  type RunTracking,
  safeInsets,
  type SafeInsets,
  setDebugOverlay,
  setDiagExpanded,
  setDimensions,
  ship,
  type ShipBody,
  type ShipHandling,
  type ShipRam,
  type ShipStat,
  type ShipState,
  type SideQuest,
  type TimedStrike,
  UI,
  type UILayout,
  uiScale,
  W,
  type Warning,
  type WeaponSlot,
  world,
  type WorldGround,
  type WorldKnobs,
  type WorldSites,
  type WorldState,
  zoom,
} from './core/state/index.ts';
export { forEachDespiteErrors } from './core/despite-errors.ts';
export { separateCrowd } from './core/grid/crowd.ts';

// The loop.
export { sendCommand } from './run/commands.ts';
export { endGame, setPaused, startNewGame } from './run/lifecycle.ts';
export { gameLoopTick, resetFrameTiming } from './run/loop.ts';
export { type Command, type Rules, setInputSource, setRules } from './run/rules.ts';
export { loadState, saveState, type Snapshot, SnapshotError } from './run/snapshot.ts';

// Captures.
export { type Capture, CAPTURE_LIMITS } from './capture/capture.ts';
export {
  CaptureError,
  type CaptureFault,
  type CaptureTerms,
  readCapture,
  writeCapture,
} from './capture/file.ts';
export { getCapture } from './capture/recorder.ts';
export {
  checkCapture,
  isReplaying,
  playCapture,
  type ReplayObserver,
  type Verdict,
} from './run/replay.ts';
export { takeStep } from './run/step.ts';

// Input and the ship.
export {
  actionAmong,
  actionOf,
  bindingCode,
  bindings,
  type Bindings,
  type Buttons,
  DEFAULT_BINDINGS,
  isBindable,
  KEY_ACTIONS,
  type KeyAction,
  rebind,
  setBindings,
} from './input/bindings.ts';
export { type ControlOptions, createControls } from './input/controls.ts';
export { type PadButton, type PadState, readEachPad, readPads } from './input/gamepad.ts';
export { keyLabel, watchKeyLabels } from './input/key-labels.ts';
export { type DeviceKind, lastDevice, watchLastDevice } from './input/last-device.ts';
export {
  DEFAULT_PAD_BINDINGS,
  isPadBindable,
  type PadBindings,
  padBindings,
  setPadBindings,
} from './input/pad-bindings.ts';
export { type InputSource, setAim, setSteering } from './input/source.ts';
export { type Button, type ButtonDefaults, defineButton } from './input/own-buttons.ts';
export { aimStick, STICK_RADIUS, touchStick } from './input/touch.ts';
export { type Pad, PAD_LAYOUT, type PadPlace } from './input/pad.ts';
export { initPhysics, Physics } from './physics/index.ts';
export type { Heft, Outline, Solid, Tumbler } from './physics/rapier-space.ts';
export { applyExclusiveState, hasExclusiveState, tickPlayerStates } from './player/states.ts';
export { grantInvulnerability } from './player/invulnerability.ts';
export { repair, takeHit } from './player/health.ts';

// What is seen and heard.
export { MicroSfx, setVolumes } from './audio/micro-sfx.ts';
export type { Volumes } from './audio/mixer.ts';
export { makeSoundScene, type Mood, type SoundScene } from './audio/scene.ts';
export { type Layer, type Sting } from './audio/sting.ts';
export { MENU_STINGS } from './audio/stings/menu.ts';
export { requestHitFreeze } from './vfx/hit-freeze.ts';
export { JUICE_TABLE, type JuiceEvent } from './vfx/juice-table.ts';
export { Juice } from './vfx/juice.ts';
export { type BurstStyle, Particles } from './vfx/particles.ts';
export {
  type RecoilProfile,
  ShipRecoil,
  WEAPON_RECOIL,
  WEAPON_RECOIL_OVERRIDES,
} from './vfx/ship-recoil.ts';
export { type EffectEvent, type Effects, effectQueue, showEffect } from './vfx/effects.ts';

// The device.
export {
  ACCESSIBILITY,
  isSkipRewardAnimations,
  loadSkipRewardAnimations,
  setSkipRewardAnimations,
} from './platform/accessibility.ts';
export {
  DEVICE_CAPS,
  type DeviceCaps,
  type DeviceTelemetry,
  getDeviceInfoForTelemetry,
  initDeviceCapabilities,
  isMobile,
} from './platform/device-caps.ts';
export { initPerfFlags, PERF_FLAGS, type PerfFlags, storeLowPerf } from './platform/perf-flags.ts';
export { preloadAllAssets } from './platform/preload.ts';
export { updateSafeInsets } from './platform/safe-insets.ts';
export { loadFlag, loadText, saveFlag, saveText } from './platform/storage.ts';

// The profiler and the error reports.
export * from './diag/index.ts';
