import { game, type RunDef, ship } from '../core/state/index.ts';
import type { InputSource } from '../input/source.ts';
import { clearInvulnerability } from '../player/invulnerability.ts';

/** A choice made between two steps, such as the pick of a card. */
export interface Command {
  name: string;
  value: number;
  /** How many steps had been taken. Sent again at that point, it gives the same run. */
  step: number;
}

/** A game, as the loop sees it. */
export interface Rules {
  /** Sets up a run on fresh state. This is the place to subscribe to `Sig`. */
  start(runDef: RunDef): void;
  /** One fixed step, after the ship has moved. */
  step(): void;
  command?(command: Command): void;
}

/** The command by which the watchdog ends a stuck invulnerability. */
export const RESCUE = 'rescue';

/** What the loop is running, and who is flying. */
export const plugged: { rules: Rules | null; source: InputSource | null } = {
  rules: null,
  source: null,
};

/** Hands the loop a game. With none, it flies the ship alone. */
export function setRules(rules: Rules | null): void {
  plugged.rules = rules;
}

/** Says who flies the ship. With no source, `playerInput` keeps what the program writes there. */
export function setInputSource(source: InputSource | null): void {
  plugged.source = source;
}

/** Gives the rules a choice, now. Call it between steps, never from inside one. */
export function sendCommand(name: string, value = 0): void {
  if (name === RESCUE) clearInvulnerability(ship);
  plugged.rules?.command?.({ name, value, step: game._simFrame });
}
