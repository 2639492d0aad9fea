// A gradient over a particle's life, and a row of colours.

import type { GUI } from 'lil-gui';
import { Minus, Plus } from 'lucide';
import type { Curve } from '../../../gpu/effects/format.ts';
import { mixColors, rgbOf } from '../../../gpu/effects/values.ts';
import { html } from '../../../ui/kit/dom.ts';
import { iconButton, input, setUsable } from '../../kit.ts';
import { type Binding, Control } from './control.ts';
import { between, type Stop, StopsEditor } from './stops.ts';

type Color = number | string;

const PRESETS: Record<string, string[]> = {
  white: ['#ffffff', '#ffffff'],
  fire: ['#fff2c0', '#ff9a28', '#e03808', '#701000'],
  ice: ['#ffffff', '#8fe4ff', '#2860ff'],
  venom: ['#f4ffb0', '#58f060', '#087860'],
  nebula: ['#5fe0ff', '#9a5cff', '#ff4fa0'],
  rainbow: ['#ff4848', '#ffd030', '#48f070', '#38b0ff', '#b058ff'],
};
/** The colours that a row is given as it grows. */
const NEXT_TINTS = ['#ff6ab0', '#5fe0ff', '#ffd25a', '#a78bff', '#7dffd0'];

export const hexOf = (color: Color): string => `#${rgbOf(color).toString(16).padStart(6, '0')}`;

function band(stops: Stop<Color>[]): HTMLElement {
  const element = html('div', 'band');
  const list = stops.map(([time, color]) => `${hexOf(color)} ${100 * time}%`);
  element.style.background = `linear-gradient(90deg, ${list.join()})`;
  return element;
}

export class GradientEditor extends StopsEditor<Color> {
  readonly #color: HTMLInputElement;
  readonly #canvas = html('div', '');

  constructor(parent: GUI, binding: Binding<Curve<Color>>, label: string) {
    super(parent, binding, label, 'is-gradient');
    this.#color = input('color', `${label}: colour of the stop`);
    this.#color.addEventListener('input', () => this.moveStop(this.stop[0], this.#color.value));
    this.details.append(html('label', '', 'Colour', this.#color));
    this.plot.append(this.#canvas);
    this.plot.addEventListener('dblclick', () => this.#color.click());
    this.offer(PRESETS, band);
  }

  protected valueAt(stops: Stop<Color>[], time: number): Color {
    return hexOf(mixColors(...between(stops, time)));
  }

  protected dragged(color: Color): Color {
    return color;
  }

  protected nudged(color: Color, steps: number): Color {
    return hexOf(mixColors(color, steps > 0 ? 0xffffff : 0, 0.05 * Math.abs(steps)));
  }

  protected override describe(color: Color): string {
    return hexOf(color);
  }

  protected draw(stops: Stop<Color>[], handles: HTMLElement[]): void {
    this.#canvas.replaceChildren(band(stops));
    for (const [i, [, color]] of stops.entries()) handles[i]!.style.backgroundColor = hexOf(color);
    this.#color.value = hexOf(stops[this.chosen]![1]);
  }
}

export class Swatches extends Control<Color[]> {
  readonly #label: string;
  readonly #wells: HTMLInputElement[] = [];
  readonly #row = html('div', 'swatches');
  readonly #less: HTMLElement;

  constructor(parent: GUI, binding: Binding<Color[]>, label: string) {
    super(parent, binding, 'palette');
    this.#label = label;
    const more = iconButton(`${label}: add a colour`, Plus, () => {
      binding.value = [...binding.value, NEXT_TINTS[binding.value.length % NEXT_TINTS.length]!];
    });
    this.#less = iconButton(`${label}: remove the last colour`, Minus, () => {
      if (binding.value.length > 1) binding.value = binding.value.slice(0, -1);
    });
    this.$widget.append(this.#row, this.#less, more);
  }

  override updateDisplay(): this {
    const colors = this.binding.value;
    for (let i = this.#wells.length; i < colors.length; i++) {
      const well = this.#row.appendChild(input('color', `${this.#label}: colour ${i + 1}`));
      well.addEventListener(
        'input',
        () => (this.binding.value = this.binding.value.with(i, well.value)),
      );
      this.#wells.push(well);
    }
    for (const well of this.#wells.splice(colors.length)) well.remove();
    for (const [i, color] of colors.entries()) this.#wells[i]!.value = hexOf(color);
    setUsable(this.#less, colors.length > 1);
    return this;
  }
}
