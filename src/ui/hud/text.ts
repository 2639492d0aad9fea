import { html } from '../kit/dom.ts';
import { type Live, onChange } from '../kit/live.ts';

/** Words that may be set every frame. */
export function createText(className: string): Live<string> {
  const element = html('span', className);
  return { element, set: onChange((text) => (element.textContent = text)) };
}
