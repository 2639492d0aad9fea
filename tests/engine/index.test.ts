import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as engine from '../../src/engine/index.ts';

const words = (text: string) => text.trim().split(/\s+/);
const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

const DIAGNOSTICS = words(`
  memoryTick getMemorySnapshot resetMemoryPressure
  initRemoteErrors reportRenderError reportPerfWarning
  diagBeginFrame diagBeginPass diagEndPass diagEndFrame diagSetCounts diagSetPassDrawCount
  diagAddDrawCalls diagSetWoSubTimings diagSetSsSubTimings diagSetPoolStats diagTrackCanvas
  diagGetPerfSnapshot diagDrainSpikes diagResetSpikes diagEvent drawDiagOverlay
`);

const FUNCTIONS = words(`
  gameLoopTick startNewGame resetFrameTiming resetState setRules initPhysics
  setDimensions updateSafeInsets setDebugOverlay setDiagExpanded
  makeGameState makeShip makeWorld makeCamera makeInput makeUILayout
  SpatialGrid acquireSet releaseSet tickFps getSmoothedFps resetSmoothedFps
  rebuildFrameCache getVisibleEnemies getVisibleEnemyCount getAliveEnemies getAliveEnemyCount
  clearFrameCache isMobile initDeviceCapabilities getDeviceInfoForTelemetry preloadAllAssets
  loadSkipRewardAnimations setSkipRewardAnimations isSkipRewardAnimations
  applyExclusiveState hasExclusiveState tickPlayerStates
  lerp clamp easeIn easeOut easeInOut easeOutCubic smoothstep smoothstepRange lerpClamped
  swapRemove mulberry32 seededRandom xpForLevel enemyLevelMult getEnemyLevel
  distanceDifficultyMult spawnRateMult spawnDecay pointToSegDist normalizeAngle angle angleDiff
  dist dist2 circleOverlap pointInCircle chunkKey deg2rad rad2deg rand randTo randRange randInt
  formatNumber weightedPick
`);

const METHODS = {
  Clock: 'now uniqueNow advanceSimStep reset',
  Sig: 'on off fire clear has',
  Entity: 'create get remove has clear',
  Modifiers:
    'add remove removeByCreator removeByTarget removeBySource tick recalc dump markDirty clear',
  enemyGrid: 'clear insert insertPoint query countNear forEachPair',
  PoolManager: 'init pick pickN getAll has',
  Juice: 'fire',
  ShipRecoil: 'anticipate fire',
  Particles: 'burst',
  MicroSfx: 'play',
};

const VALUES = words(`
  game ship world camera playerInput UI W H dpr safeInsets debugOverlay diagExpanded
  DEVICE_CAPS PERF_FLAGS CFG SIM_DT JUICE_TABLE RARITY_COLORS ACCESSIBILITY
  BUILD_VERSION PERF_VERSION_TAG DEBUG_FLAGS HULL_LIGHTS ECONOMY SPRITE_TARGETS WEAPON_SLOTS SLOT_MAX
  WEAPON_BOX_SIT_TIME XP_CURVE LEVEL_UP_CHOICES SCALING_DIMINISH ARTIFACT_DROPS MISSION_TIMERS VISION
`);

const exported: Record<string, unknown> = { ...engine };

it('exports every entry point as a function', () => {
  const names = [...FUNCTIONS, ...DIAGNOSTICS];
  expect(names.filter((name) => typeof exported[name] !== 'function')).toEqual([]);
});

it.each(Object.entries(METHODS))('exports %s with all its methods', (name, methods) => {
  for (const method of words(methods))
    expect(exported[name]).toHaveProperty(method, expect.any(Function));
});

it('exports the singletons and the tables', () => {
  expect(VALUES.filter((name) => exported[name] === undefined)).toEqual([]);
  expect(engine.Entity.count).toBe(0);
});

it('names the version of the package', () => {
  expect(JSON.parse(read('package.json'))).toHaveProperty('version', engine.BUILD_VERSION);
});
