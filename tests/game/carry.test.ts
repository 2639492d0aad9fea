import * as v from 'valibot';
import { expect, it } from 'vitest';
import { Clock, game, sendCommand, ship, world } from '../../src/engine/index.ts';
import { PICK_CARD } from '../../src/game/cards/choice.ts';
import { RUN_DEF } from '../../src/game/run-def.ts';
import * as slices from '../../src/game/state.ts';
import { hurt, launch, moveTo, play, runAt, slay, take, until } from './harness.ts';
import { finishSector, jump } from './voyage.ts';

const words = (text: string) => text.trim().split(/\s+/);

/** The fields that are the same on both sides of a portal. */
const CARRIED = {
  game: words(`time _simFrame level xp rerolls banishes banished bonuses salvage killsPerMinute kills
    eliteKills bossKills missionsWon rams loops bestLoop bestStreak peakEnemies damageDealt damageTaken lastHurtBy
    history hardMode isHorde levelSpeedMult weaponSlotMax statSlotMax cards freeLevels score health speed spawnRate harm
    elites affixes bosses mending revives pace`),
  ship: words(`deathDefiance hullId hullPolygon radius terrainRestitution terrainFriction fixedAngle
    thrust maxSpeed turnSpeed drag accelCurve dragCurve boostMult grip movementBleed heatRate coolRate
    shieldMax shieldRegenDelay shieldFillTime hpMax hpRegen ramThresholds ramSpeedBleed meleeMult
    pushRatio enemySolidity contactSpeedBleed contactCooldown contactDecel damageMult fireRateMult
    areaMult magnetRange xpGainMult critChance lifeSteal luck luckMult currencyBonus objectiveSpeed
    boostCost ramChain wakeSeconds loopPower loopReach loopVent eid _entityType _isModified _base`),
  world: words('artifactProgress'),
};

/** Carried, but changed by the jump: it deals an artifact, mends the hull and reloads the weapons. */
const ADVANCED = {
  game: words('runDef sector picks artifacts found'),
  ship: words('hp weapons'),
  world: [],
};

/** What belongs to one sector, or to one moment in it, and starts afresh on purpose. */
const RESET = {
  game: words(`phase rngState wallTime uiTime timeDilation juiceDilation _dt _rawDt _stepsThisFrame _alpha
    _hitFreezeTimer _invertScreenTimer _recentFreezes _levelKind sectorTime missionTimer overtime
    missionOffers mission sideQuest portal vision enemyDifficultyLevel worldKnobs spawnProfile
    bossArena sealedArena bossRoom activeBossId bossLevelCleared wheel hullFlashTimer magnetIconTimer
    slowMotionTimer activeModifiers offers offerSource owedOffers gift revivePrompt killStreak
    killStreakTimer streak centreChunk obstacles eliteTimer cometTimer starTimer beltTimer`),
  ship: words(`x y prevX prevY vx vy angle prevAngle throttle superHandling electricHitTimer prevSpeed
    stopShake heatShake stopSpring stopSpringRate spawnIntroTimer weaponFireGlowTimer heat boosting
    stalled shield shieldRegenTimer shieldHitTimer hitAngle shieldHits shieldRegenProgress
    shieldFillTimer shieldBrokenTimer damageFlashTimer invulnerable invulnTimer _invulnWallTime
    exclusiveState exclusiveStateTimer _exclusiveStateMaxTimer contactTimer warpPuddleGroup warpBuff
    warpTween lifeStealPool`),
  world:
    words(`enemies enemyBullets playerBullets xpOrbs gems pickups weaponBoxes artifactBoxes patrols
    typeCounts damageNumbers particles forecasts timedStrikes warnings deferred seed biomeId planetId
    levelRadius chunks visitedChunks eventStars hubs spokes starlightBeams
    terrain structures floaters junk locations events destructibles regenStations sigils
    discoBalls connNodes jellyfish blossoms belt comets goldenStars trickleTimer waveTimer
    proximityTimer patrolTimer`),
};

const PARTS = ['game', 'ship', 'world'] as const;

/** The singletons, with all of Starwake's own slices counted as part of `game`. */
const wholeState = () => ({
  game: Object.assign({}, game, ...Object.values(slices).map((slice) => slice())),
  ship,
  world,
});

function carried() {
  const state = wholeState();
  const fields = PARTS.flatMap((part) =>
    CARRIED[part].map((field) => [`${part}.${field}`, Reflect.get(state[part], field)]),
  );
  return structuredClone(Object.fromEntries(fields));
}

it.each(PARTS)(
  'every field of %s is either carried through a portal or reset on purpose',
  (part) => {
    launch({ seed: 'test' });
    const listed = [...CARRIED[part], ...ADVANCED[part], ...RESET[part]];
    expect(Object.keys(wholeState()[part]).toSorted()).toEqual(listed.toSorted());
  },
);

it('a portal keeps all that is carried, and the clock', () => {
  launch({ seed: 'test', hull: 'anvil', mode: 'hard' }, { biome: 'drift' });
  for (const id of ['overcharge', 'plating', 'charm']) take('stat', id);
  for (const id of ['prospector', 'secondChances']) take('prize', id);
  game.banished.add('siphon');
  hurt(5);
  slay(5);
  play(1);
  finishSector();
  moveTo(game.portal!);
  until(() => game.phase === 'levelup');
  const before = carried();
  expect(before['world.artifactProgress']).toBeGreaterThan(0);
  expect(before['game.killsPerMinute']).toBeGreaterThan(0);
  sendCommand(PICK_CARD, 0);
  expect(slices.voyage().sector).toBe(2);
  expect(carried()).toEqual(before);
  expect(Clock.now()).toBeCloseTo(1000 * before['game.time'], 6);
});

it('an artifact box that falls due before a portal drops at the first kill after it', () => {
  launch(runAt(2));
  finishSector();
  world.artifactProgress = 1.5;
  ship.weapons = [];
  jump();
  launch(v.parse(RUN_DEF, game.runDef));
  slay(1);
  expect(world.artifactBoxes).toHaveLength(1);
});

it('a checkpoint without the wait for an artifact box starts it afresh', () => {
  const runDef = runAt(2);
  delete runDef.carry!.artifactProgress;
  delete runDef.carry!.killsPerMinute;
  launch(v.parse(RUN_DEF, runDef));
  expect([slices.voyage().sector, world.artifactProgress, slices.voyage().killsPerMinute]).toEqual([
    2, 0, 0,
  ]);
});
