import { idsOf } from '../../../game/content/table.ts';
import { html } from '../../kit/dom.ts';
import { fullScreenButton } from '../../kit/full-screen.ts';
import type { Widget } from '../../kit/live.ts';
import { scroller } from '../../kit/parts.ts';
import { GAME_SPEEDS } from '../../profile/settings.ts';
import type { Screen } from '../../screens/screen.ts';
import type { Shell } from '../../shell.ts';
import { page } from '../page.ts';
import { createTabs } from '../tabs.ts';
import { createKeyRows } from './key-rows.ts';
import { createProfileRows } from './profile-rows.ts';
import { choiceRow, sliderRow } from './value-rows.ts';

const SWITCH = { Off: false, On: true };

/** The player's choices, by tab. */
export function createSettings(shell: Shell): Screen {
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
    Video: [
      choiceRow(store, ['quality', 'Quality', 'Auto trims the picture when frames run long'], {
        Auto: null,
        Low: 'low',
        Medium: 'medium',
        High: 'high',
      }),
      choiceRow(store, ['renderer', 'Renderer', 'If one cannot start, the other draws'], {
        Auto: null,
        WebGPU: 'webgpu',
        WebGL2: 'webgl2',
      }),
      choiceRow(store, ['frameCap', 'Frame cap', 'Fewer frames save the battery'], {
        None: null,
        '30 fps': 30,
        '60 fps': 60,
        '120 fps': 120,
      }),
      choiceRow(
        store,
        ['lowPerf', 'Low-power mode', 'The lightest choice for whatever is on Auto'],
        { Auto: null, ...SWITCH },
      ),
    ],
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
  return { element, open: () => tabs.showAgain() };
}
