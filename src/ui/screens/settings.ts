import {
  isSkipRewardAnimations,
  setSkipRewardAnimations,
} from '../../engine/platform/accessibility.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { button, dialog, heading } from '../kit/parts.ts';
import { BACK } from '../kit/prompts.ts';
import type { Screen } from './screen.ts';

/** The player's choices. */
export function createSettings(close: () => void): Screen {
  const showSkip = (): void => skip.setAttribute('aria-checked', String(isSkipRewardAnimations()));
  const skip = button('Skip reward animations', () => {
    setSkipRewardAnimations(!isSkipRewardAnimations());
    showSkip();
  });
  withAttributes(skip, { role: 'switch', class: 'switch' }).append(html('i', ''));
  const sheet = html('div', 'sheet', heading('', 'Settings'), skip, button('Back', close, BACK));
  return { element: dialog('Settings', 'is-veiled', sheet), open: showSkip };
}
