// A key that the player has bound for flight is never also a menu's shortcut: a spare one stands in.

import { bindings } from '../../engine/index.ts';

/** More than there are bindings, and none of them any screen's shortcut. */
const SPARES = 'F T Y U H J K L Z X V N M I O'.split(' ').map((letter) => `Key${letter}`);

/** The spare key for each bound letter or digit. */
function standIns(): Map<string, string> {
  const bound = Object.values(bindings).flat();
  const free = SPARES.filter((code) => !bound.includes(code));
  const taken = bound.filter((code) => /^(Key|Digit)/.test(code) && !SPARES.includes(code));
  return new Map(taken.sort().map((code, i) => [code, free[i]!]));
}

/** The key that presses a shortcut under the bindings in force. */
export function keyOfShortcut(shortcut: string): string {
  return standIns().get(shortcut) ?? shortcut;
}

/** The shortcut that a key presses. The number pad's digits count as the others. */
export function shortcutPressedBy(code: string): string {
  const stoodFor = [...standIns()].find(([, spare]) => spare === code)?.[0];
  return stoodFor ?? code.replace(/^Numpad(?=\d)/, 'Digit');
}
