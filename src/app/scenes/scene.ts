import { randTo, TAU } from '../../engine/core/math/index.ts';
import { game, ship, world } from '../../engine/core/state/index.ts';
import type { InputSource } from '../../engine/input/source.ts';
import type { Rules } from '../../engine/run/rules.ts';
import { AUTOPILOT } from '../../game/autopilot/index.ts';
import type { ArmId } from '../../game/content/fusions.ts';
import { pickEnemyKind, spawnBeyondView } from '../../game/director/placement.ts';
import { STARWAKE } from '../../game/rules.ts';
import { quietSector } from '../../game/run/sandbox.ts';
import { grantWeapon } from '../../game/weapons/rack.ts';
import type { ParticleBudget } from '../../gpu/index.ts';
import type { Ui } from '../../ui/index.ts';
import type { View } from '../../view/index.ts';

/** What the page runs: the game itself, or a demonstration. */
export interface Program {
  /** With none, the engine flies the ship alone and needs no physics. */
  rules: Rules | null;
  source: InputSource;
  /** In place of the game's picture. */
  view?: View;
  /** In place of the tier's particle slots. */
  budget?: Partial<ParticleBudget>;
}

/** A demonstration that the URL can name. */
export interface Scene {
  /** The most that `count` may be. */
  maxCount: number;
  /** The ids that `show` can name. Without it, the scene goes through them in turn. */
  subjects?: readonly string[];
  open(given: {
    count: number | undefined;
    show: string | undefined;
    ui: Ui;
    controls: InputSource;
  }): Program;
}

/** The most motes that any device is asked for; a renderer clamps them further to its own limit. */
export const MAX_MOTES = 2 ** 24;
/** The most enemies in any scene but the horde. */
export const MAX_ENEMIES = 5000;

/** An enemy level at which every kind has joined the fight. */
export const FULL_ROSTER = 99;

/** Room for `count` motes, or without a count for as many as the tier allows. */
export function moteBudget(count: number | undefined): Partial<ParticleBudget> {
  return count === undefined ? {} : { motes: count };
}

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
export function armShip(weapons: readonly ArmId[], level: number): void {
  ship.weapons = [];
  world.playerBullets.length = 0;
  for (const id of weapons) for (let i = 0; i < level; i++) grantWeapon(id);
}

/** Brings the enemies back up to `count`, out of sight and up to `depth` further. */
export function topUpEnemies(count: number, depth: number): void {
  while (world.enemies.length < count)
    spawnBeyondView(pickEnemyKind(FULL_ROSTER), randTo(TAU), randTo(depth));
}

/** The autopilot flies until the player touches the controls, and then never again. */
export function autopilotUntilTouched(controls: InputSource): InputSource {
  let isTouched = false;
  return {
    sample(input) {
      controls.sample(input);
      isTouched ||= input.moveX !== 0 || input.moveY !== 0 || input.boost;
      if (!isTouched) AUTOPILOT.sample(input);
    },
    decide() {
      if (!isTouched) AUTOPILOT.decide!();
    },
  };
}
