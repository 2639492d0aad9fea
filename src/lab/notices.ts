import { X } from 'lucide';
import { messageOf } from '../stage/errors.ts';
import { html, withAttributes } from '../ui/kit/dom.ts';
import { iconButton } from './kit.ts';

const NEWS_MS = 6000;
const NOT_MADE = 'That change was not made.';

/** The line of news over the preview. A refusal stays until it is closed, or other news comes. */
export class Notices {
  readonly element = withAttributes(html('div', 'notices'), { role: 'status' });
  #timer: ReturnType<typeof setTimeout> | undefined;

  tell(news: string): void {
    this.#show(news, 'notice');
    this.#timer = setTimeout(() => this.clear(), NEWS_MS);
  }

  refuse(why: string): void {
    this.#show(why, 'notice is-refusal');
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.element.replaceChildren();
  }

  /** Makes a change, or says why it is refused until the next one is made. */
  attempt(change: () => void): void {
    try {
      change();
      if (this.element.textContent.startsWith(NOT_MADE)) this.clear();
    } catch (error) {
      this.refuse(`${NOT_MADE} ${messageOf(error)}`);
    }
  }

  #show(text: string, className: string): void {
    this.clear();
    const close = iconButton('Close the message', X, () => this.clear());
    this.element.append(html('div', className, html('p', '', text), close));
  }
}
