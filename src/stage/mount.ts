/** A stage's size in CSS pixels, and its drawn pixels per CSS pixel along one side. */
export interface StageSize {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
}

const NO_HEIGHT = 'The stage’s element is 0 px high, so nothing shows. Give it a height in CSS.';

/** How many stages rely on each element that was made `position: relative` for them, and what it was. */
const positioned = new WeakMap<HTMLElement, { stages: number; before: string }>();

/** Keeps a canvas over the whole of an element, or of the window if that is the body. */
export class Mount {
  canvas: HTMLCanvasElement | undefined;
  /** Whether the canvas may have changed size since it was last measured. */
  isStale = true;
  readonly #element: HTMLElement;
  readonly #fillsWindow: boolean;
  readonly #sizes = new ResizeObserver(() => (this.isStale = true));
  readonly #warn: (message: string) => void;
  #holdsPosition = false;
  #hasWarned = false;

  constructor(element: HTMLElement, warn: (message: string) => void) {
    this.#warn = warn;
    this.#element = element;
    this.#fillsWindow = element === document.body || element === document.documentElement;
  }

  /** Shows a canvas in place of the last, or with none only removes that. */
  show(canvas?: HTMLCanvasElement): void {
    this.#sizes.disconnect();
    this.canvas?.remove();
    this.canvas = canvas;
    if (!canvas) return;
    const position = this.#fillsWindow ? 'fixed' : 'absolute';
    // Presses go through to whatever the canvas covers.
    canvas.style.cssText = `position:${position};inset:0;width:100%;height:100%;pointer-events:none`;
    this.#element.append(canvas);
    this.#sizes.observe(canvas);
    this.isStale = true;
  }

  /** The canvas's size in CSS pixels, before any CSS transform. */
  measure(): { width: number; height: number } {
    this.isStale = false;
    this.#holdPosition();
    const { clientWidth: width, clientHeight: height } = this.canvas!;
    if (width > 0 && height === 0 && !this.#hasWarned) {
      this.#hasWarned = true;
      this.#warn(NO_HEIGHT);
    }
    return { width: Math.max(1, width), height: Math.max(1, height) };
  }

  /** Leaves the element as it was found. */
  destroy(): void {
    this.show();
    const element = this.#element;
    const hold = positioned.get(element);
    if (!this.#holdsPosition || !hold || --hold.stages > 0) return;
    positioned.delete(element);
    element.style.position = hold.before;
    if (element.getAttribute('style') === '') element.removeAttribute('style');
  }

  /** An absolute canvas fills its nearest positioned ancestor, which must be the element itself. */
  #holdPosition(): void {
    const element = this.#element;
    if (this.#holdsPosition || this.#fillsWindow) return;
    if (getComputedStyle(element).position === 'static') {
      positioned.set(element, { stages: 0, before: element.style.position });
      element.style.position = 'relative';
    }
    const hold = positioned.get(element);
    if (hold) hold.stages++;
    this.#holdsPosition = hold !== undefined;
  }
}
