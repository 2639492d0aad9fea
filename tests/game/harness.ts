import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { ArmId, BiomeId, FoeId, ForkId, HullId } from '../../src/content/index.ts';
import type { SignalContext, SignalName } from '../../src/engine/core/signals.ts';
import {
  type CardOffer,
  type Enemy,
  placeAt,
  type PlayerBullet,
  type Rock,
  type RunDef,
} from '../../src/engine/core/state/index.ts';
import {
  game,
  initPhysics,
  Juice,
  makeInput,
  playerInput,
  type Point,
  sendCommand,
  setInputSource,
  setRules,
  setSteering,
  ship,
  Sig,
  SIM_DT,
  startNewGame,
  world,
} from '../../src/engine/index.ts';
import { Physics } from '../../src/engine/physics/index.ts';
import { type EffectEvent, effectQueue } from '../../src/engine/vfx/effects.ts';
import type { JuiceEvent } from '../../src/engine/vfx/juice-table.ts';
import { PICK_CARD } from '../../src/game/cards/choice.ts';
import { damageEnemy } from '../../src/game/combat/harm-enemy.ts';
import { damageShip } from '../../src/game/combat/harm-ship.ts';
import { spawnEnemy } from '../../src/game/horde/roster.ts';
import { startRun, STARWAKE } from '../../src/game/rules.ts';
import { packCarry } from '../../src/game/run/carry.ts';
import type { Itinerary } from '../../src/game/run/itinerary.ts';
import { quietSector } from '../../src/game/run/sandbox.ts';
import { arrivals, choices, surroundings } from '../../src/game/state.ts';
import { grantWeapon } from '../../src/game/weapons/rack.ts';
import { emptyChunks } from '../../src/game/world/chunks.ts';
import { ROCK_OUTLINES } from '../../src/game/world/rocks.ts';
import { drained, FakeDisplay } from '../engine/support.ts';

await initPhysics();

/** A quiet run starts this far short of a level, so that no level-up stops it. */
const XP_DEBT = 1e6;
const DUMMY_HEALTH = 1e6;

let display: FakeDisplay;
let isSpaceEmpty = false;
let pins: { enemy: Enemy; eid: number; x: number; y: number }[] = [];
let shown: EffectEvent[] = [];

/** Starts a run with nobody at the controls. `changes` replace what the seed plans for its sectors. */
export function launch(runDef: RunDef, changes: Partial<Itinerary> = {}): void {
  setRules({ ...STARWAKE, start: (each) => startRun(each, changes) });
  setInputSource(null);
  Object.assign(playerInput, makeInput());
  startNewGame(runDef);
  display = new FakeDisplay();
  isSpaceEmpty = false;
  pins = [];
  shown = [];
}

/** Starts a run just as a player gets it. */
export const beginRun = (hull: HullId = 'kestrel', seed = 'test') => launch({ seed, hull });

/** The definition of a run that enters a sector with the ship as it was launched. */
export function runAt(sector: number, runDef: RunDef = { seed: 'test' }): RunDef {
  if (sector === 1) return runDef;
  launch(runDef);
  return { ...runDef, carry: { ...packCarry(), sector } };
}

/** Stops the director, the visitors and the levels. The world and the mission stay as they are. */
export function calm(): void {
  game.spawnProfile = 'none';
  game.xp = -XP_DEBT;
  arrivals().cometTimer = arrivals().starTimer = arrivals().beltTimer = Infinity;
}

/** Starts a quiet run: no spawns, rocks, rings or levels, and an unarmed ship that points along +x. */
export function begin(hull: HullId = 'kestrel', seed = 'test', more: Partial<RunDef> = {}): void {
  launch({ seed, hull, ...more });
  quietSector();
  calm();
  ship.weapons = [];
  ship.angle = 0;
  isSpaceEmpty = true;
  emptyChunks();
}

/** As `begin`, but in a biome whose handling and rule are in force. */
export function beginIn(biome: BiomeId): void {
  launch({ seed: 'test' }, { biome });
  calm();
  game.mission = null;
  ship.weapons = [];
  isSpaceEmpty = true;
  emptyChunks();
}

/** The XP that a quiet run has earned. */
export const xpEarned = () => game.xp + XP_DEBT;

/** Ticks the loop until it has taken one step, through any hit-freeze or choice that is answered. */
export function step(): void {
  const before = game._simFrame;
  for (let frames = 0; game._simFrame === before; frames++) {
    if (frames > 100) throw new Error(`The run is stuck in the phase "${game.phase}"`);
    display.frame();
  }
  if (isSpaceEmpty) emptyChunks();
  for (const { enemy, eid, x, y } of pins) {
    if (enemy.eid !== eid) continue;
    placeAt(enemy, x, y);
    enemy.vx = enemy.vy = 0;
  }
  shown.push(...drained(effectQueue));
}

/** Plays `seconds` of game time, calling `each` after every step. */
export function play(seconds: number, each?: () => void): void {
  for (let i = Math.round(seconds / SIM_DT); i > 0; i--) {
    step();
    each?.();
  }
}

/** Plays until something is so, and returns the seconds that it took. */
export function until(isSo: () => unknown, limit = 15): number {
  const start = game.time;
  while (!isSo()) {
    if (game.time - start > limit) throw new Error(`Not so within ${limit} s: ${String(isSo)}`);
    step();
  }
  return game.time - start;
}

/** Holds the stick, and the boost. */
export function steer(x: number, y: number, boost = false): void {
  setSteering(playerInput, x, y);
  playerInput.boost = boost;
}

/** Puts the ship at rest at a point. */
export function moveTo({ x, y }: Point): void {
  placeAt(ship, x, y);
  ship.vx = ship.vy = 0;
}

/** Units a second. */
export const speedOf = ({ vx, vy }: { vx: number; vy: number }) => Math.hypot(vx, vy);

/** Gives the ship more hull and shield than a test can take off it. Hits still land. */
export function toughen(): void {
  ship.hp = ship.hpMax = ship.shield = ship.shieldMax = 1e6;
  Object.assign(ship._base, { hpMax: ship.hpMax, shieldMax: ship.shieldMax });
}

/** Fits a weapon, a fork or a fusion at a level. */
export function arm(id: ArmId | ForkId, level = 1): void {
  for (let i = 0; i < level; i++) grantWeapon(id);
}

/** Holds an enemy where it is. */
export function pin(enemy: Enemy): Enemy {
  pins.push({ enemy, eid: enemy.eid, x: enemy.x, y: enemy.y });
  return enemy;
}

/** An enemy that never acts and will not die, but can be pushed. */
export function buoy(x: number, y: number, kind: FoeId = 'mite'): Enemy {
  const enemy = spawnEnemy(kind, x, y);
  enemy.stunTimer = Infinity;
  enemy.hp = enemy.hpMax = DUMMY_HEALTH;
  return enemy;
}

/** A buoy that stays where it is put. */
export const dummy = (x: number, y: number, kind: FoeId = 'mite') => pin(buoy(x, y, kind));

/** An enemy that acts as its kind does, and will not die. */
export function sturdy(kind: FoeId, x: number, y: number): Enemy {
  return Object.assign(buoy(x, y, kind), { stunTimer: 0, actionTimer: 0 });
}

/** The health that an enemy has lost. */
export const lost = (enemy: Enemy) => enemy.hpMax - enemy.hp;

/** Strikes an enemy from the ship. */
export function hit(enemy: Enemy, damage: number, source = 'test'): void {
  damageEnemy(enemy, { source, damage, knockBack: 0 }, ship);
}

/** Kills `count` new mites at a place, and lets the step settle them. */
export function slay(count: number, source = 'test', x = 700, y = 0): void {
  for (let i = 0; i < count; i++) hit(spawnEnemy('mite', x, y), 1e9, source);
  step();
}

/** Hits the ship from ahead, whatever grace it had. */
export function hurt(damage: number): void {
  ship.invulnerable = false;
  damageShip(damage, { x: ship.x + 50, y: ship.y }, 'mite');
}

/** Puts a solid rock into a quiet run. */
export function placeRock(x: number, y: number, radius: number): Rock {
  const rock = { x, y, radius, outline: 0, chunk: surroundings().centreChunk, slot: -1 };
  isSpaceEmpty = false;
  Physics.addRock(rock, ROCK_OUTLINES[0]!);
  world.terrain.push(rock);
  surroundings().obstacles.push(rock);
  return rock;
}

/** Offers one card, and picks it by command. */
export function take(type: CardOffer['type'], id: string, rarity: CardOffer['rarity'] = 'common') {
  choices().offers = [{ type, id, rarity }];
  game.phase = 'levelup';
  sendCommand(PICK_CARD, 0);
}

/** A list that fills with the payloads of a signal from now on. */
export function listen(name: SignalName): SignalContext[] {
  const heard: SignalContext[] = [];
  Sig.on(name, (context) => heard.push({ ...context }));
  return heard;
}

/** A list that fills with the Juice events that are fired from now until the test ends. */
export function listenForJuice(): JuiceEvent[] {
  const fired: JuiceEvent[] = [];
  const fire = Juice.fire.bind(Juice);
  const spy = vi.spyOn(Juice, 'fire').mockImplementation((event) => {
    fired.push(event);
    fire(event);
  });
  onTestFinished(() => spy.mockRestore());
  return fired;
}

/** The effects of one name that the run has shown so far. */
export const effects = (name: EffectEvent['name']) => shown.filter((each) => each.name === name);

/** The ship's projectiles. */
export const bullets = (): PlayerBullet[] => world.playerBullets;

/** What makes one row of a content table different, and the test of it. */
export type Claim = [statement: string, test: () => void];

/** Tests each id's claim in a fresh quiet run, and that no id lacks one. */
export function describeEach<Id extends string>(
  title: string,
  ids: readonly Id[],
  claims: Record<NoInfer<Id>, Claim>,
): void {
  describe(title, () => {
    it('has a test', () => expect(Object.keys(claims).toSorted()).toEqual(ids.toSorted()));
    for (const [id, [statement, test]] of Object.entries<Claim>(claims)) {
      it(`${id} ${statement}`, () => {
        begin();
        test();
      });
    }
  });
}
