// Rows with little in them.

import type { GUI } from 'lil-gui';
import { html, withAttributes } from '../../../ui/kit/dom.ts';
import { type Binding, Control } from './control.ts';

/** A name with room for buttons, over the rows of a list or an object. */
export class Heading extends Control<unknown> {
  constructor(parent: GUI, ...buttons: HTMLElement[]) {
    super(parent, { value: undefined }, 'heading');
    this.$widget.append(...buttons);
  }
}

/** A list that is too long for a row to each item, such as the points of a path, as its JSON. */
export class JsonText extends Control<unknown> {
  readonly #text = html('textarea', '');

  constructor(parent: GUI, binding: Binding<unknown>, refuse: (why: string) => void) {
    super(parent, binding, 'json');
    const text = withAttributes(this.#text, {
      'aria-labelledby': this.$name.id,
      spellcheck: 'false',
    });
    text.addEventListener('change', () => {
      try {
        binding.value = JSON.parse(text.value);
      } catch {
        refuse('That is not valid JSON: check its brackets and commas.');
      }
    });
    this.$widget.append(text);
  }

  override updateDisplay(): this {
    this.#text.value = JSON.stringify(this.binding.value).replaceAll('],[', '], [');
    return this;
  }
}
