import { game, type Phase } from '../engine/index.ts';
import { choose, chosen } from './kit/focus.ts';
import { createQuestion } from './screens/question.ts';
import type { Screen } from './screens/screen.ts';
import type { PageName, Question } from './shell.ts';

/** Shows one screen at a time: a question, over a page, over the screen of the run's phase. */
export class ScreenStack {
  /** The screens of the phases and the pages, as far as they have loaded. */
  readonly phases: Partial<Record<Phase, Screen>> = {};
  readonly pages: Partial<Record<PageName, Screen>> = {};
  showing: Screen | null = null;
  /** Those that await an answer, the next first. */
  readonly #questions: (Screen & Pick<Question, 'isUrgent'>)[] = [];
  #page: PageName | null = null;
  /** The control that opened the page, to which the choice returns. */
  #opener: HTMLElement | undefined;
  #phase: Phase | undefined;
  #phaseBegan = 0;

  /** Whether a page or a question is showing, over the screen of the phase. */
  get isCovered(): boolean {
    const { showing } = this;
    if (!showing) return false;
    return showing === this.#questions[0] || (!!this.#page && showing === this.pages[this.#page]);
  }

  /** Lays a page over the phase's own screen, or with null takes it away. */
  open(page: PageName | null): void {
    if (page) this.#opener = chosen;
    this.#page = page;
  }

  /** Queues a question, and returns its element for the caller to place. An answer removes both. */
  ask(question: Question, answer: (isYes: boolean) => void): HTMLElement {
    const screen = createQuestion(question, (isYes) => {
      this.#questions.splice(this.#questions.indexOf(asked), 1);
      screen.element.remove();
      answer(isYes);
    });
    const asked = { ...screen, isUrgent: question.isUrgent };
    if (asked.isUrgent) this.#questions.unshift(asked);
    else this.#questions.push(asked);
    return screen.element;
  }

  /** Shows whatever is now on top. A change of phase closes the page. */
  showTop(): void {
    if (game.phase !== this.#phase) {
      this.#phase = game.phase;
      this.#phaseBegan = game.wallTime;
      this.#page = null;
      this.#opener = undefined;
    }
    this.show(this.#top());
  }

  /** Shows this screen in place of the one that is showing, or with null shows none. */
  show(screen: Screen | null): void {
    if (screen === this.showing) return;
    if (this.showing) this.showing.element.hidden = true;
    this.showing = screen;
    choose(undefined);
    if (!screen) return;
    screen.element.hidden = false;
    screen.open?.();
    if (!this.#opener || !screen.element.contains(this.#opener)) return;
    choose(this.#opener);
    this.#opener = undefined;
  }

  #top(): Screen | null {
    const { phase, wallTime } = game;
    const question = this.#questions[0];
    const isAtLeisure = this.#page || phase === 'menu' || phase === 'paused';
    if (question && (isAtLeisure || question.isUrgent)) return question;
    const page = this.#page && this.pages[this.#page];
    if (page) return page;
    const screen = this.phases[phase];
    return screen && wallTime - this.#phaseBegan >= (screen.delay ?? -Infinity) ? screen : null;
  }
}
