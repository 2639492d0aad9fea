import { idsOf } from '../../../game/catalog/table.ts';
import { html } from '../../kit/dom.ts';
import { fullScreenButton } from '../../kit/full-screen.ts';
import type { Widget } from '../../kit/live.ts';
import { scroller } from '../../kit/parts.ts';
import { GAME_SPEEDS } from '../../profile/settings.ts';
import type { Screen } from '../../screens/screen.ts';
import type { PictureControls, Shell } from '../../shell.ts';
import { page } from '../page.ts';
import { createTabs } from '../tabs.ts';
import { createKeyRows } from './key-rows.ts';
import { createProfileRows } from './profile-rows.ts';
import { choiceRow, sliderRow, SWITCH } from './value-rows.ts';
import { createVideoRows } from './video-rows.ts';

/** The player's choices, by tab. */
export function createSettings(shell: Shell, picture: PictureControls): Screen {
  const { store } = shell;
  const sections = {
    Game: [
      sliderRow(
        store,
        ['gameSpeed', 'Game speed', 'Slows or hurries everything alike'],
        GAME_SPEEDS,
      ),
      sliderRow(store, ['effectIntensity', 'Effect intensity', 'Flashes, sparks and glare']),
      choiceRow(
        store,
        ['reducedMotion', 'Reduced motion', 'No screen inversion, tremble or sliding menus'],
        { System: null, ...SWITCH },
      ),
      choiceRow(store, ['damageNumbers', 'Damage numbers', 'Shown over each hit'], SWITCH),
      choiceRow(
        store,
        ['skipRewardAnimations', 'Skip reward animations', 'Cards and prizes appear at once'],
        SWITCH,
      ),
    ],
    Video: createVideoRows(picture),
    Sound: [
      sliderRow(store, ['masterVolume', 'Volume', 'Everything that you hear']),
      sliderRow(store, ['musicVolume', 'Music', 'It follows the fight']),
      sliderRow(store, ['effectsVolume', 'Effects', 'Weapons, the engine and the menus']),
    ],
    Controls: [createKeyRows(shell)],
    Profile: [createProfileRows(shell)],
  };
  const body = scroller('Choices', 'page-body');
  let shown: Widget[] = [];
  const update = (): void => shown.forEach((row) => row.update());
  const tabs = createTabs(idsOf(sections), (name) => {
    shown = sections[name];
    body.replaceChildren(...shown.map((row) => row.element));
    body.scrollTop = 0;
    update();
  });
  const header = { name: 'Settings', className: 'settings is-veiled', aside: fullScreenButton() };
  const element = page(shell, header, tabs.element, html('div', 'panel', body));
  store.subscribe(() => element.hidden || update());
  return {
    element,
    open: () => tabs.showAgain(),
    // What is drawing changes by itself, and from the profiler's overlay.
    update: () => shown === sections.Video && update(),
  };
}
