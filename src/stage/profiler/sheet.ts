import { html } from './dom.ts';

/** The canvas grows by this many CSS pixels at a time, so that a row more does not reallocate it. */
const GROWTH = 128;

/** A canvas as wide as its box and as tall as what is drawn, with one pixel per device pixel. */
export class Sheet {
  readonly #canvas = html('canvas', '');
  readonly element = html('div', 'diag-sheet', this.#canvas);
  readonly #ctx = this.#canvas.getContext('2d');
  #width = 0;
  #height = 0;
  #ratio = 0;

  /** `onResize` is called when the sheet must be drawn again, which includes when it appears. */
  constructor(onResize: () => void, signal: AbortSignal) {
    let request = 0;
    const sizes = new ResizeObserver(([entry]) => {
      const width = entry?.contentRect.width ?? 0;
      if (width === this.#width) return;
      this.#width = width;
      // Drawing changes the height, which an observer may not do from inside its own call.
      request = requestAnimationFrame(onResize);
    });
    sizes.observe(this.element);
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      cancelAnimationFrame(request);
    });
  }

  /** Sizes the canvas to hold what was last drawn. Says whether that emptied it. */
  #fit(): boolean {
    const canvas = this.#canvas;
    const ratio = devicePixelRatio;
    const width = Math.floor(this.#width * ratio);
    const isTallEnough = canvas.height >= this.#height * ratio;
    if (canvas.width === width && isTallEnough && ratio === this.#ratio) return false;
    this.#ratio = ratio;
    canvas.width = width;
    canvas.height = Math.ceil((this.#height + GROWTH) * ratio);
    canvas.style.width = `${canvas.width / ratio}px`;
    canvas.style.height = `${canvas.height / ratio}px`;
    return true;
  }

  /** Replaces the picture and its text alternative. `paint` returns the height that it used. */
  draw(paint: (ctx: CanvasRenderingContext2D) => number, text: string): void {
    this.#canvas.textContent = text;
    const ctx = this.#ctx;
    if (!ctx || this.#width === 0) return;
    this.#fit();
    do {
      ctx.setTransform(this.#ratio, 0, 0, this.#ratio, 0, 0);
      ctx.clearRect(0, 0, this.#canvas.width / this.#ratio, this.#canvas.height / this.#ratio);
      this.#height = paint(ctx);
    } while (this.#fit());
    this.element.style.height = `${this.#height}px`;
  }
}
