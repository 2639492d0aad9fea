import type { GUI } from 'lil-gui';
import { Plus, Trash2 } from 'lucide';
import type { Curve } from '../../../gpu/effects/format.ts';
import { stopsOf } from '../../../gpu/effects/values.ts';
import { html, withAttributes } from '../../../ui/kit/dom.ts';
import { button, clamp, followDrag, iconButton, named, onArrows, setUsable } from '../../kit.ts';
import { type Binding, Control, numberInput, showNumber } from './control.ts';

export type Stop<Value> = [time: number, value: Value];

/** A curve with more stops than this is shown by this many, and becomes those once it is edited. */
const MAX_HANDLES = 33;
export const KEY_STEP = 0.02;

/** What a curve and a gradient share: stops over a particle's life, to drag, add and remove. */
export abstract class StopsEditor<Value extends number | string> extends Control<Curve<Value>> {
  protected readonly plot = html('div', 'plot');
  protected readonly details = html('div', 'stop-details');
  protected chosen = 0;
  readonly #label: string;
  readonly #handles: HTMLElement[] = [];
  readonly #time: HTMLInputElement;
  readonly #remove = iconButton('Remove the stop', Trash2, () => this.#removeStop());

  constructor(parent: GUI, binding: Binding<Curve<Value>>, label: string, className: string) {
    super(parent, binding, 'stops');
    this.domElement.classList.add(className);
    this.#label = label;
    this.#time = numberInput(
      `${label}: time of the stop`,
      { min: 0, max: 1, isWhole: false },
      (time) => this.moveStop(time, this.stop[1]),
    );
    const add = iconButton('Add a stop', Plus, () => this.#addInWidestGap());
    this.details.append(html('label', '', 'At', this.#time));
    this.$widget.append(this.plot, html('div', 'stop-tools', this.details, add, this.#remove));
    this.plot.addEventListener('pointerdown', (press) => this.#drag(press));
  }

  /** The value of some stops at a time. */
  protected abstract valueAt(stops: Stop<Value>[], time: number): Value;
  /** A stop's value once it has been dragged to this share of the plot's height. */
  protected abstract dragged(value: Value, height: number): Value;
  /** A stop's value after so many presses of the up arrow. */
  protected abstract nudged(value: Value, steps: number): Value;
  /** Draws the plot and the chosen stop's value, and styles each stop's handle. */
  protected abstract draw(stops: Stop<Value>[], handles: HTMLElement[]): void;

  /** At least two, so that a constant can be bent. */
  protected get stops(): Stop<Value>[] {
    const stops = stopsOf(this.binding.value);
    if (stops.length === 1) return [0, 1].map((time) => [time, stops[0]![1]]);
    if (stops.length <= MAX_HANDLES) return stops;
    const times = Array.from({ length: MAX_HANDLES }, (_, i) => i / (MAX_HANDLES - 1));
    return times.map((time) => [time, this.valueAt(stops, time)]);
  }

  protected get stop(): Stop<Value> {
    return this.stops[this.chosen]!;
  }

  override updateDisplay(): this {
    const { stops } = this;
    const handles = this.#handles;
    const hadFocus = handles.includes(document.activeElement as HTMLElement);
    this.chosen = Math.min(this.chosen, stops.length - 1);
    while (handles.length < stops.length) handles.push(this.#createHandle(handles.length));
    if (hadFocus) handles[this.chosen]!.focus({ preventScroll: true });
    for (const handle of handles.splice(stops.length)) handle.remove();
    for (const [i, [time, value]] of stops.entries()) {
      const percent = Math.round(100 * time);
      const handle = withAttributes(handles[i]!, {
        'aria-valuenow': String(percent),
        'aria-valuetext': `${this.describe(value)} at ${percent}% of its life`,
      });
      handle.style.setProperty('--at', String(time));
      handle.classList.toggle('is-chosen', i === this.chosen);
    }
    showNumber(this.#time, Number(stops[this.chosen]![0].toFixed(3)));
    setUsable(this.#remove, stops.length > 2);
    this.draw(stops, handles);
    return this;
  }

  protected describe(value: Value): string {
    return String(value);
  }

  /** Adds buttons that each replace the whole curve. `paint` makes the face of one. */
  protected offer(
    presets: Record<string, Curve<Value>>,
    paint: (stops: Stop<Value>[]) => Element,
  ): void {
    const buttons = Object.entries(presets).map(([name, curve]) =>
      named(
        button('preset', () => this.#write(curve), paint(stopsOf(curve))),
        `${this.#label}: ${name}`,
      ),
    );
    this.$widget.prepend(html('div', 'presets', ...buttons));
  }

  /** Changes the chosen stop. It cannot pass its neighbours, and on one of them it makes a jump. */
  protected moveStop(time: number, value: Value): void {
    const { stops, chosen } = this;
    const rounded = Number(time.toFixed(3));
    const held = clamp(rounded, stops[chosen - 1]?.[0] ?? 0, stops[chosen + 1]?.[0] ?? 1);
    this.#write(stops.with(chosen, [held, value]));
  }

  #write(curve: Curve<Value>): void {
    this.binding.value = curve;
    this.updateDisplay();
  }

  #createHandle(index: number): HTMLElement {
    const handle = withAttributes(html('div', 'stop'), {
      role: 'slider',
      tabindex: '0',
      'aria-label': `${this.#label}: stop ${index + 1}`,
    });
    handle.addEventListener('focus', () => {
      if (this.chosen === index) return;
      this.chosen = index;
      this.updateDisplay();
    });
    const nudge = (right: number, down: number): void => {
      const [time, value] = this.stop;
      this.moveStop(time + KEY_STEP * right, down ? this.nudged(value, -down) : value);
    };
    onArrows(handle, nudge, () => this.#removeStop());
    return this.plot.appendChild(handle);
  }

  #addStop(time: number, change = (value: Value): Value => value): void {
    const { stops } = this;
    if (stops.length === MAX_HANDLES) return;
    this.chosen = stops.filter(([each]) => each <= time).length;
    const stop: Stop<Value> = [Number(time.toFixed(3)), change(this.valueAt(stops, time))];
    this.#write(stops.toSpliced(this.chosen, 0, stop));
  }

  #addInWidestGap(): void {
    const times = [0, ...this.stops.map(([time]) => time), 1];
    const gaps = times.slice(1).map((time, i) => time - times[i]!);
    const widest = gaps.indexOf(Math.max(...gaps));
    this.#addStop(times[widest]! + gaps[widest]! / 2);
    this.#handles[this.chosen]!.focus();
  }

  #removeStop(): void {
    const { stops } = this;
    if (stops.length > 2) this.#write(stops.toSpliced(this.chosen, 1));
  }

  #drag(press: PointerEvent): void {
    const { left, bottom, width, height } = this.plot.getBoundingClientRect();
    const timeAt = ({ clientX }: PointerEvent): number => clamp((clientX - left) / width, 0, 1);
    const valueAt = ({ clientY }: PointerEvent, value: Value): Value =>
      this.dragged(value, clamp((bottom - clientY) / height, 0, 1));
    press.preventDefault();
    const pressed = this.#handles.indexOf(press.target as HTMLElement);
    if (pressed < 0) this.#addStop(timeAt(press), (value) => valueAt(press, value));
    this.#handles[pressed < 0 ? this.chosen : pressed]!.focus({ preventScroll: true });
    followDrag(press, (move) => this.moveStop(timeAt(move), valueAt(move, this.stop[1])));
  }
}

/** The two stops on either side of a time, and the share of the way from the one to the other. */
export function between<Value>(stops: Stop<Value>[], time: number): [Value, Value, number] {
  const at = Math.max(
    0,
    stops.findLastIndex(([each]) => each <= time),
  );
  const [start, from] = stops[at]!;
  const [end, to] = stops[at + 1] ?? stops[at]!;
  return [from, to, end > start ? clamp((time - start) / (end - start), 0, 1) : 0];
}
