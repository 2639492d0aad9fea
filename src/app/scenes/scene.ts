import { randTo, TAU } from '../../engine/core/math/index.ts';
import { ship, world } from '../../engine/core/state/index.ts';
import type { InputSource } from '../../engine/input/source.ts';
import type { Rules } from '../../engine/run/rules.ts';
import { AUTOPILOT } from '../../game/autopilot.ts';
import { idsOf } from '../../game/content/table.ts';
import { WEAPONS } from '../../game/content/weapons.ts';
import { pickEnemyKind, spawnBeyondView } from '../../game/enemies/spawner.ts';
import { STARWAKE } from '../../game/rules.ts';
import { grantWeapon } from '../../game/weapons/firing.ts';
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
  open(given: { count: number | undefined; ui: Ui; controls: InputSource }): Program;
}

/** The most motes that any device is asked for; a renderer clamps them further to its own limit. */
export const MAX_MOTES = 2 ** 24;

/** A run this far along has every kind of enemy in it. */
export const FULL_ROSTER_SECONDS = 600;

/** Starwake with nothing that would interrupt a show: no spawner, no rings, no level-ups, no death. */
export function showRules(script: { start?(): void; step(): void }): Rules {
  return {
    start(runDef) {
      STARWAKE.start(runDef);
      world.trickleTimer = world.waveTimer = world.eventTimer = Infinity;
      ship.xpGainMult = 0;
      script.start?.();
    },
    step() {
      ship.hp = ship.hpMax;
      ship.shield = ship.shieldMax;
      STARWAKE.step();
      script.step();
    },
  };
}

/** Gives the ship every weapon, at a level. */
export function armShip(level: number): void {
  for (const id of idsOf(WEAPONS)) {
    while ((ship.weapons.find((slot) => slot.id === id)?.level ?? 0) < level) grantWeapon(id);
  }
}

/** Brings the enemies back up to `count`, out of sight and up to `depth` further. */
export function topUpEnemies(count: number, depth: number): void {
  while (world.enemies.length < count)
    spawnBeyondView(pickEnemyKind(FULL_ROSTER_SECONDS), randTo(TAU), randTo(depth));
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
  };
}
