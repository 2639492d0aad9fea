import type { GUI } from 'lil-gui';
import type { Range } from '../../../gpu/effects/format.ts';
import { endsOf } from '../../../gpu/effects/values.ts';
import { html, withAttributes } from '../../../ui/kit/dom.ts';
import { clamp, followDrag, onArrows } from '../../kit.ts';
import type { Limits } from '../fields.ts';
import type { Hint } from '../hints.ts';
import { type Binding, Control, numberInput, showNumber } from './control.ts';

const KEY_STEP = 0.01;

const bend = (value: number, power: number): number => Math.sign(value) * Math.abs(value) ** power;

/**
 * A number, or both ends of a range, on one track. lil-gui's own slider has one thumb, is linear, takes no
 * keys, and clamps what is typed to its ends.
 */
export class Slider extends Control<Range> {
  readonly #limits: Limits;
  readonly #power: number;
  /** The ends of the track, unbent. */
  readonly #ends: number[];
  readonly #track = html('div', 'track', html('div', 'track-fill'));
  readonly #thumbs: HTMLElement[];
  readonly #inputs: HTMLInputElement[];

  constructor(
    parent: GUI,
    binding: Binding<Range>,
    label: string,
    field: Limits & { kind: string },
    hint: Hint,
  ) {
    super(parent, binding, field.kind === 'range' ? 'slider-range' : 'slider');
    const { span = [Math.max(field.min, -1000), Math.min(field.max, 1000)], power = 1 } = hint;
    this.#limits = field;
    this.#power = power;
    this.#ends = span.map((end) => bend(end, 1 / power));
    const names = field.kind === 'range' ? [`${label}, from`, `${label}, to`] : [label];
    this.#inputs = names.map((name, i) => numberInput(name, field, (value) => this.#set(i, value)));
    this.#thumbs = names.map((name, i) => {
      const thumb = withAttributes(html('div', 'thumb'), {
        role: 'slider',
        tabindex: '0',
        'aria-label': name,
        'aria-valuemin': String(span[0]),
        'aria-valuemax': String(span[1]),
      });
      onArrows(thumb, (right, down) => this.#nudge(i, right - down));
      return thumb;
    });
    this.#track.append(...this.#thumbs);
    this.#track.addEventListener('pointerdown', (press) => this.#drag(press));
    this.$widget.append(this.#track, ...this.#inputs);
    for (const each of this.#inputs) each.placeholder = hint.unset ?? 'auto';
    if (hint.unit) this.$name.dataset.unit = hint.unit;
  }

  override updateDisplay(): this {
    const values = this.#values;
    const shares = values.map((value) => this.#shareOf(value));
    for (const [i, value] of values.entries()) {
      showNumber(this.#inputs[i]!, value);
      if (this.domElement.classList.contains('is-auto')) this.#inputs[i]!.value = '';
      this.#thumbs[i]!.setAttribute('aria-valuenow', String(value));
      this.#thumbs[i]!.style.setProperty('--at', String(shares[i]));
    }
    if (shares.length === 1) shares.push(this.#shareOf(0));
    this.#track.style.setProperty('--from', String(Math.min(...shares)));
    this.#track.style.setProperty('--to', String(Math.max(...shares)));
    return this;
  }

  get #values(): number[] {
    return endsOf(this.binding.value).slice(0, this.#thumbs.length);
  }

  #shareOf(value: number): number {
    const [low, high] = this.#ends as [number, number];
    return clamp((bend(value, 1 / this.#power) - low) / (high - low), 0, 1);
  }

  /** The value at a share of the track, rounded to what a thumb can tell apart. */
  #valueAt(share: number): number {
    const [low, high] = this.#ends as [number, number];
    const at = (each: number): number => bend(low + (high - low) * each, this.#power);
    const { min, max, isWhole } = this.#limits;
    const near = clamp(share, 0, 1);
    const grain = Math.max(Math.abs(at(near + KEY_STEP) - at(near)), isWhole ? 1 : 0.001);
    const step = 10 ** Math.floor(Math.log10(grain) + 1e-9);
    return clamp(Number((Math.round(at(near) / step) * step).toPrecision(7)), min, max);
  }

  #set(index: number, value: number): void {
    const [from, to = from] = this.#values.with(index, value) as [number, number?];
    this.binding.value = from === to ? from : [from, to];
    this.updateDisplay();
  }

  /** Moves by the fewest steps that change the value, which near 0 may be several. */
  #nudge(index: number, steps: number): void {
    const before = this.#values[index]!;
    for (let i = 1; i <= 1 / KEY_STEP; i++) {
      const value = this.#valueAt(this.#shareOf(before) + i * steps * KEY_STEP);
      if ((value - before) * steps > 0) return this.#set(index, value);
    }
  }

  #drag(press: PointerEvent): void {
    const { left, width } = this.#track.getBoundingClientRect();
    const shareAt = ({ clientX }: PointerEvent): number => (clientX - left) / width;
    const [first, second = Infinity] = this.#values.map((value) => this.#shareOf(value));
    const gap = (share: number): number => Math.abs(share - shareAt(press));
    // Of two thumbs at one place, the first move decides which is meant.
    let index = first === second ? undefined : Number(gap(second) < gap(first!));
    const move = (event: PointerEvent): void => {
      index ??= Number(shareAt(event) > first!);
      this.#thumbs[index]!.focus({ preventScroll: true });
      this.#set(index, this.#valueAt(shareAt(event)));
    };
    press.preventDefault();
    if (!this.#thumbs.includes(press.target as HTMLElement)) move(press);
    followDrag(press, move);
  }
}
