import { isReplaying } from '../../engine/index.ts';
import type { Widget } from '../kit/live.ts';
import { button } from '../kit/parts.ts';
import type { Shortcut } from '../kit/prompts.ts';
import type { UiActions } from '../screens/screen.ts';

/** The button that starts over. In a replay it starts the replay again, and says so. */
export function againButton(actions: UiActions, label: string, shortcut?: Shortcut): Widget {
  const element = button(label, () => actions.start(), shortcut);
  const text = element.querySelector('.button-label')!;
  return { element, update: () => void (text.textContent = isReplaying() ? 'Watch again' : label) };
}
