// Values that are set every frame. Each touches the DOM, and allocates, only when it changes.
// Text is set through its element: translators and extensions replace the text nodes.

import { clamp, forEachDespiteErrors } from '../../engine/index.ts';
import { html, withAttributes } from './dom.ts';

/** A part of the interface that follows the game's state. */
export interface Widget {
  element: HTMLElement;
  update(): void;
}

/** An element, and the way to set what it shows. */
export interface Live<Value> {
  element: HTMLElement;
  set(value: Value): void;
}

const METER_STEPS = 500;
const METER_SCALES = Array.from(
  { length: METER_STEPS + 1 },
  (_, i) => `scaleX(${i / METER_STEPS})`,
);

/** Wraps `apply` so that it runs only for a value that differs from the last, which at first is undefined. */
export function onChange<Value>(apply: (value: Value) => void): (value: Value) => void {
  let last: Value | undefined;
  return (value) => {
    if (value === last) return;
    last = value;
    apply(value);
  };
}

/** A setter for the element's `data-state`, on which the style sheets switch. */
export function stateOf<State extends string>(element: HTMLElement): (state: State) => void {
  return onChange((state) => (element.dataset.state = state));
}

/** Words that may be set every frame. */
export function createText(className: string): Live<string> {
  const element = html('span', className);
  return { element, set: onChange((text) => (element.textContent = text)) };
}

/** A number as text, which translators are told to leave. Round it first, so that it changes only when the text would. */
export function createReadout(
  className: string,
  format: (value: number) => string = String,
): Live<number> {
  const element = withAttributes(html('span', className), { translate: 'no' });
  return { element, set: onChange((value) => (element.textContent = format(value))) };
}

/** A bar that is filled to a fraction, 0..1. */
export function createMeter(className: string): Live<number> {
  const fill = html('i', 'meter-fill');
  const setStep = onChange((step: number) => (fill.style.transform = METER_SCALES[step]!));
  return {
    element: html('div', `meter ${className}`, fill),
    set: (fraction) => setStep(Math.round(clamp(fraction || 0, 0, 1) * METER_STEPS)),
  };
}

/** A list that shows one row for each value. Rows are made when first needed, then only hidden. */
export function createRows<Value>(
  className: string,
  createRow: () => Live<Value>,
): Live<readonly Value[]> {
  const element = html('div', className);
  const rows: Live<Value>[] = [];
  const setCount = onChange((count: number) => {
    while (rows.length < count) {
      const row = createRow();
      rows.push(row);
      element.append(row.element);
    }
    rows.forEach((row, i) => (row.element.hidden = i >= count));
  });
  return {
    element,
    set(values) {
      setCount(values.length);
      for (let i = 0; i < values.length; i++) rows[i]!.set(values[i]!);
    },
  };
}

/** A setter for whether the element shows. */
export function visibilityOf(element: HTMLElement): (isShown: boolean) => void {
  return onChange((isShown) => (element.hidden = !isShown));
}

const update = (widget: Widget): void => widget.update();

/** Updates every widget, even past one that throws. */
export function updateAll(widgets: readonly Widget[]): void {
  forEachDespiteErrors(widgets, update);
}
