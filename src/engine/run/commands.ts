import { CAPTURE_LIMITS } from '../capture/capture.ts';
import { recordCommand } from '../capture/recorder.ts';
import { validate } from '../core/misuse.ts';
import { game, ship } from '../core/state/index.ts';
import { diagEvent } from '../diag/index.ts';
import { clearInvulnerability } from '../player/invulnerability.ts';
import { runAsRules, runner } from './rules.ts';

/** The command by which the watchdog ends a stuck invulnerability. */
export const RESCUE = 'rescue';

/** Carries out a command, even during a replay. */
export function runCommand(name: string, value: number): void {
  if (!runner.inside) recordCommand(name, value);
  runAsRules('command', () => {
    if (name === RESCUE) clearInvulnerability(ship);
    runner.rules?.command?.({ name, value, step: game._simFrame });
  });
}

/**
 * Gives the rules a choice, now, between two steps. While a capture plays it does nothing. The
 * choice is stamped with the step count. A `value` that is not finite is ignored.
 */
export function sendCommand(name: string, value = 0): void {
  validate(
    typeof name === 'string' &&
      name.length <= CAPTURE_LIMITS.commandName &&
      typeof value === 'number',
    `sendCommand takes a name of at most ${CAPTURE_LIMITS.commandName} characters and a number.`,
  );
  validate(runner.inside !== 'step', 'sendCommand was called inside a step. Call the rule itself.');
  if (!Number.isFinite(value)) diagEvent(`Ignored the command ${name}: its value is ${value}`);
  else if (runner.inside || !runner.replay) runCommand(name, value);
}
