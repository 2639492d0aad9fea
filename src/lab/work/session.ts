import { checkPiece, busiestEmitterOf, newId, type Work } from './work.ts';

const UNDO_STEPS = 200;

interface Step {
  work: Work;
  selected: number;
}

/** The work in hand, with its history. */
export class Session {
  #now: Step;
  readonly #past: Step[] = [];
  readonly #future: Step[] = [];
  #gesture: string | undefined;
  readonly #listeners: (() => void)[] = [];
  /** Counts the works that have been opened, so that a listener can tell that from an edit. */
  openings = 0;
  /** Whether the preview shows only the selected emitter. */
  isSolo = false;

  constructor(work: Work) {
    this.#now = { work, selected: busiestEmitterOf(work) };
  }

  get work(): Work {
    return this.#now.work;
  }

  /** The index of the emitter that is being edited. */
  get selected(): number {
    return this.#now.selected;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Calls back now, and after each change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  select(selected: number): void {
    this.#show({ ...this.#now, selected });
  }

  toggleSolo(): void {
    this.isSolo = !this.isSolo;
    this.#show(this.#now);
  }

  /** Puts another work in hand. It can be undone. */
  open(work: Work): void {
    checkPiece(work);
    this.openings++;
    this.isSolo = false;
    this.#push({ work, selected: busiestEmitterOf(work) });
  }

  /** Changes the work, or throws and leaves it. Changes in one `gesture` are undone together. */
  edit(changes: Partial<Work>, gesture?: string, selected = this.selected): void {
    const work = { ...this.work, ...changes };
    if (changes.effect || changes.images) {
      checkPiece(work);
      work.id ??= newId();
    }
    this.#push({ work, selected }, gesture);
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #push(step: Step, gesture?: string): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(this.#now);
    if (this.#past.length > UNDO_STEPS) this.#past.shift();
    this.#gesture = gesture;
    this.#future.length = 0;
    this.#show(step);
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#now);
    this.endGesture();
    this.#show(step);
  }

  #show(step: Step): void {
    this.#now = step;
    for (const listener of this.#listeners) listener();
  }
}
