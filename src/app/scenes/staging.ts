// What the scenes set their stages with.

import type { ArmId, ForkId } from '../../content/index.ts';
import { along, rand, randTo, TAU } from '../../engine/core/math/index.ts';
import { game, ship, world } from '../../engine/core/state/index.ts';
import type { InputSource } from '../../engine/input/source.ts';
import type { Rules } from '../../engine/run/rules.ts';
import { AUTOPILOT } from '../../game/autopilot/index.ts';
import {
  crowdRadius,
  pickEnemyKind,
  spawnBeyondView,
  spawnInOpen,
} from '../../game/director/placement.ts';
import { STARWAKE } from '../../game/rules.ts';
import { quietSector } from '../../game/run/sandbox.ts';
import { grantWeapon } from '../../game/weapons/rack.ts';

/** A weapon in every slot, for the scenes of a big fight. */
export const FULL_RACK: readonly ArmId[] = ['pulse', 'seeker', 'nova', 'arc'];

/** An enemy level at which every kind has joined the fight. */
const FULL_ROSTER = 99;
/** The clear space round the ship as a fight opens. */
const CLEARING = 380;

/** One step of Starwake in which the ship can neither die nor find a box. */
export function stepUnharmed(): void {
  ship.hp = ship.hpMax;
  ship.shield = ship.shieldMax;
  world.artifactProgress = world.weaponBoxes.length = world.artifactBoxes.length = 0;
  STARWAKE.step();
}

/** Starwake with nothing that would interrupt a show: no director, no mission, no cards, no death. */
export function showRules(script: { start?(): void; step(): void }): Rules {
  return {
    start(runDef) {
      STARWAKE.start(runDef);
      quietSector();
      ship.xpGainMult = 0;
      script.start?.();
    },
    step() {
      stepUnharmed();
      game.spawnProfile = 'none';
      script.step();
    },
  };
}

/** Replaces the ship's weapons, each at `level` or at its last. */
export function armShip(weapons: readonly (ArmId | ForkId)[], level: number): void {
  ship.weapons = [];
  world.playerBullets.length = 0;
  for (const id of weapons) for (let i = 0; i < level; i++) grantWeapon(id);
}

/** Spreads enemies evenly over a ring round the ship, out to at least `outer`. */
export function surround(count: number, outer: number): void {
  const reach = Math.max(outer, CLEARING + crowdRadius(count));
  for (let i = 0; i < count; i++) {
    const bearing = randTo(TAU);
    const distance = Math.sqrt(
      CLEARING * CLEARING + rand() * (reach * reach - CLEARING * CLEARING),
    );
    spawnInOpen(pickEnemyKind(FULL_ROSTER), along(ship, bearing, distance));
  }
}

/** Brings the enemies back up to `count`, out of sight and up to `depth` further. */
export function topUpEnemies(count: number, depth: number): void {
  while (world.enemies.length < count)
    spawnBeyondView(pickEnemyKind(FULL_ROSTER), randTo(TAU), randTo(depth));
}

/** The autopilot flies until the player touches the controls, and then never again. */
export function autopilotUntilTouched(
  controls: InputSource,
  pilot: InputSource = AUTOPILOT,
): InputSource {
  let isTouched = false;
  return {
    sample(input) {
      controls.sample(input);
      isTouched ||= input.moveX !== 0 || input.moveY !== 0 || input.boost;
      if (!isTouched) pilot.sample(input);
    },
    decide() {
      if (!isTouched) pilot.decide?.();
    },
  };
}
