import { Controller, type GUI } from 'lil-gui';
import { clamp, input } from '../../kit.ts';
import type { Limits } from '../fields.ts';

/** A value of the work, as lil-gui reads and writes it. Setting it is an edit, which may be refused. */
export interface Binding<Value> {
  value: Value;
}

export const bind = <Value>(get: () => Value, set: (value: Value) => void): Binding<Value> => ({
  get value() {
    return get();
  },
  set value(value) {
    set(value);
  },
});

/** A row of the panel with a widget of the Lab's own. */
export abstract class Control<Value> extends Controller {
  readonly binding: Binding<Value>;

  constructor(parent: GUI, binding: Binding<Value>, className: string) {
    super(parent, binding, 'value', className);
    this.binding = binding;
  }
}

/** A field for a number. It takes what is typed once that is finished, within the format's limits. */
export function numberInput(
  name: string,
  limits: Limits,
  onChange: (value: number) => void,
): HTMLInputElement {
  const element = input('number', name);
  element.step = limits.isWhole ? '1' : 'any';
  element.addEventListener('change', () => {
    const typed = element.value === '' ? Number(element.defaultValue) : element.valueAsNumber;
    const value = clamp(typed, limits.min, limits.max);
    onChange(limits.isWhole ? Math.round(value) : value);
  });
  return element;
}

/** Shows a number without the noise of its last digits. */
export function showNumber(element: HTMLInputElement, value: number): void {
  element.value = element.defaultValue = String(Number(value.toPrecision(7)));
}
