// The two kinds of row in the settings. Each stores a change at once.

import { html, withAttributes } from '../../kit/dom.ts';
import { onAdjust } from '../../kit/focus.ts';
import type { Widget } from '../../kit/live.ts';
import type { Settings } from '../../profile/settings.ts';
import type { ProfileStore } from '../../profile/store.ts';
import { pageRow } from '../row.ts';

/** A setting's key in the profile, its name, and a line on what it does. */
type Row<Key> = [key: Key, name: string, detail: string];

type NumberKey = {
  [Key in keyof Settings]: [Settings[Key]] extends [number] ? Key : never;
}[keyof Settings];

const PERCENT_STEP = 5;

/** The values of a setting that is on or off. */
export const SWITCH = { Off: false, On: true };

/** A few values, each of which is a button, and the way to read and change which is chosen. */
export function radioRow<Value>(
  [name, detail]: [name: string, detail: string],
  values: Record<string, Value>,
  chosen: { get(): Value; set(value: Value): void },
): Widget {
  const options = Object.entries(values).map(([label, value]) => {
    const radio = withAttributes(html('button', 'setting-option', label), { role: 'radio' });
    radio.addEventListener('click', () => chosen.set(value));
    return { radio, value };
  });
  const element = pageRow(name, detail, ...options.map(({ radio }) => radio));
  element.setAttribute('role', 'radiogroup');
  return {
    element,
    update() {
      for (const { radio, value } of options) {
        const isSet = chosen.get() === value;
        if (radio.getAttribute('aria-checked') === String(isSet)) continue;
        radio.setAttribute('aria-checked', String(isSet));
        radio.toggleAttribute('data-preferred', isSet);
      }
    },
  };
}

/** A setting of the profile with a few values. */
export function choiceRow<Key extends keyof Settings>(
  store: ProfileStore,
  [key, ...words]: Row<Key>,
  values: Record<string, Settings[Key]>,
): Widget {
  return radioRow(words, values, {
    get: () => store.profile.settings[key],
    set: (value) => store.update(({ settings }) => (settings[key] = value)),
  });
}

/** A setting that is a share, shown as a percentage. */
export function sliderRow(
  store: ProfileStore,
  [key, name, detail]: Row<NumberKey>,
  { min, max } = { min: 0, max: 1 },
): Widget {
  const slider = withAttributes(html('input', 'setting-slider'), {
    type: 'range',
    min: String(min * 100),
    max: String(max * 100),
    step: String(PERCENT_STEP),
    'aria-label': name,
    'data-preferred': '',
  });
  const readout = html('span', 'setting-value');
  const save = (): void => {
    const value = slider.valueAsNumber / 100;
    store.update(({ settings }) => (settings[key] = value));
  };
  slider.addEventListener('input', save);
  onAdjust(slider, (by) => {
    slider.valueAsNumber += by * PERCENT_STEP;
    save();
  });
  return {
    element: pageRow(name, detail, slider, readout),
    update() {
      const value = store.profile.settings[key];
      slider.valueAsNumber = value * 100;
      slider.style.setProperty('--filled', `${(100 * (value - min)) / (max - min)}%`);
      readout.textContent = `${Math.round(value * 100)}%`;
    },
  };
}
