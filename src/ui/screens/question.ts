import { html } from '../kit/dom.ts';
import { preferred } from '../kit/focus.ts';
import { button, dialog, scroller } from '../kit/parts.ts';
import { BACK } from '../kit/prompts.ts';
import type { Question } from '../shell.ts';
import type { Screen } from './screen.ts';

/** A question, on which the choice starts at the answer that changes nothing. */
export function createQuestion(
  { title, text, quote, yes, no, aside }: Question,
  answer: (isYes: boolean) => void,
): Screen {
  const answers = html('div', 'question-answers', preferred(button(no, () => answer(false), BACK)));
  if (yes) answers.append(button(yes, () => answer(true)));
  if (aside) answers.append(button(aside.label, aside.act));
  const panel = html('div', 'panel', html('h2', '', title), html('p', '', text), answers);
  if (quote) answers.before(scroller(title, 'question-quote', quote));
  return { element: dialog(title, 'question is-veiled', panel), interrupts: true };
}
