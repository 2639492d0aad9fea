import type { GUI } from 'lil-gui';
import type { Curve } from '../../../gpu/effects/format.ts';
import { mix } from '../../../gpu/effects/values.ts';
import { decorative, html, svg } from '../../../ui/kit/dom.ts';
import { clamp } from '../../kit.ts';
import type { Limits } from '../fields.ts';
import type { Hint } from '../hints.ts';
import { type Binding, numberInput, showNumber } from './control.ts';
import { between, KEY_STEP, type Stop, StopsEditor } from './stops.ts';

const PRESETS: Record<string, Curve<number>> = {
  steady: [1, 1],
  falling: [1, 0],
  rising: [0, 1],
  swelling: [0, 0.75, 1, 0.75, 0],
  flashing: [
    [0, 0],
    [0.1, 1],
    [0.4, 0.35],
    [1, 0],
  ],
};

/** A filled graph of stops whose values are shares of its height. */
function graph(stops: Stop<number>[]): SVGElement {
  const points = [[0, stops[0]![1]], ...stops, [1, stops.at(-1)![1]]]
    .map(([time, height]) => `${time},${1 - height!}`)
    .join(' ');
  return decorative(
    svg(
      'svg',
      { class: 'graph', viewBox: '0 0 1 1', preserveAspectRatio: 'none' },
      svg('polygon', { points: `0,1 ${points} 1,1` }),
      svg('polyline', { points }),
    ),
  );
}

/** A number over a particle's life, as a graph. */
export class CurveEditor extends StopsEditor<number> {
  readonly #limits: Limits;
  readonly #span: [number, number];
  readonly #value: HTMLInputElement;
  readonly #canvas = html('div', '');

  constructor(
    parent: GUI,
    binding: Binding<Curve<number>>,
    label: string,
    limits: Limits,
    hint: Hint,
  ) {
    super(parent, binding, label, 'is-curve');
    this.#limits = limits;
    this.#span = [...(hint.span ?? [limits.min, limits.max])];
    this.#value = numberInput(`${label}: value of the stop`, limits, (value) =>
      this.moveStop(this.stop[0], value),
    );
    this.details.append(html('label', '', 'Value', this.#value));
    this.plot.append(this.#canvas);
    this.offer(PRESETS, graph);
  }

  protected valueAt(stops: Stop<number>[], time: number): number {
    return this.#tidy(mix(...between(stops, time)));
  }

  protected dragged(_: number, height: number): number {
    return this.#tidy(mix(...this.#span, height));
  }

  protected nudged(value: number, steps: number): number {
    return this.#tidy(value + steps * KEY_STEP * (this.#span[1] - this.#span[0]));
  }

  protected draw(stops: Stop<number>[], handles: HTMLElement[]): void {
    // The span grows to hold every stop, and never shrinks under a drag.
    const values = stops.map(([, value]) => value);
    const low = (this.#span[0] = Math.min(this.#span[0], ...values));
    const high = (this.#span[1] = Math.max(this.#span[1], ...values));
    const heights = stops.map(([time, value]): Stop<number> => [
      time,
      (value - low) / (high - low),
    ]);
    this.#canvas.replaceChildren(graph(heights));
    this.plot.dataset.top = String(Number(high.toPrecision(3)));
    for (const [i, [, height]] of heights.entries())
      handles[i]!.style.setProperty('--height', String(height));
    showNumber(this.#value, values[this.chosen]!);
  }

  #tidy(value: number): number {
    return clamp(Number(value.toFixed(2)), this.#limits.min, this.#limits.max);
  }
}
