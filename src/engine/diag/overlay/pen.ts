/** The overlay's colours. */
export const INK = {
  panel: 'rgb(6 8 20 / 0.97)',
  well: '#0e1329',
  rule: '#232b4d',
  text: '#dce7f7',
  soft: '#b0bdd9',
  dim: '#8b99bb',
  idle: '#2c365e',
  bar: '#16304a',
  cpu: '#5cf2e0',
  cpuBar: '#124449',
  gpu: '#b9a2ff',
  gpuBar: '#37296b',
  gpuPlot: '#8368e6',
  warn: '#ffcf5c',
  slow: '#57471f',
  onColor: '#070a18',
} as const;

const FAMILY = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
const FONTS = { body: `11px ${FAMILY}`, bold: `bold 11px ${FAMILY}`, big: `bold 18px ${FAMILY}` };

/** The height of a line of text, in CSS pixels. */
export const LINE = 14;

/** A part of the overlay. Its height is known before it is painted, with its corner at `x`, `y`. */
export interface Block {
  height: number;
  paint(x: number, y: number): void;
}

/** Blocks one under another, `gap` apart. */
export function stack(blocks: readonly Block[], gap = 0): Block {
  return {
    height: Math.max(
      0,
      blocks.reduce((sum, { height }) => sum + height + gap, -gap),
    ),
    paint(x, y) {
      for (const block of blocks) {
        block.paint(x, y);
        y += block.height + gap;
      }
    },
  };
}

/** Draws text and boxes in CSS pixels. The font is fixed-width, so layout needs one measurement. */
export class Pen {
  readonly charWidth: number;
  readonly #ctx: CanvasRenderingContext2D;
  readonly #pixelRatio: number;
  #color = '';
  #font = FONTS.body;

  constructor(ctx: CanvasRenderingContext2D) {
    this.#ctx = ctx;
    this.#pixelRatio = ctx.getTransform().a || 1;
    ctx.font = this.#font;
    ctx.textAlign = 'left';
    ctx.textBaseline = 'alphabetic';
    this.charWidth = ctx.measureText('0').width;
  }

  #use(color: string): void {
    if (color !== this.#color) this.#ctx.fillStyle = this.#color = color;
  }

  #snap(position: number): number {
    return Math.round(position * this.#pixelRatio) / this.#pixelRatio;
  }

  /** Fills a box whose edges fall on whole device pixels. One with any size at all is seen. */
  box(x: number, y: number, width: number, height: number, color: string): void {
    if (!(width > 0 && height > 0)) return;
    const left = this.#snap(x);
    const top = this.#snap(y);
    const pixel = 1 / this.#pixelRatio;
    this.#use(color);
    this.#ctx.fillRect(
      left,
      top,
      Math.max(pixel, this.#snap(x + width) - left),
      Math.max(pixel, this.#snap(y + height) - top),
    );
  }

  /** Writes in the line whose top is at `y`. */
  text(text: string, x: number, y: number, color: string, font: keyof typeof FONTS = 'body'): void {
    if (FONTS[font] !== this.#font) this.#ctx.font = this.#font = FONTS[font];
    this.#use(color);
    this.#ctx.fillText(text, this.#snap(x), this.#snap(y + (font === 'big' ? 17 : 11)));
  }

  /** Writes so that the text ends at `right`. */
  textBefore(text: string, right: number, y: number, color: string): void {
    this.text(text, right - text.length * this.charWidth, y, color);
  }

  /** The text, cut short with an ellipsis if it is wider than `width`. */
  clip(text: string, width: number): string {
    const room = Math.floor(width / this.charWidth);
    return text.length <= room ? text : `${text.slice(0, Math.max(0, room - 1))}…`;
  }

  /** Prose, broken at spaces to fit `width`, and cut short after `maxLines`. */
  prose(text: string, width: number, color: string, maxLines = 4): Block {
    const room = Math.max(1, Math.floor(width / this.charWidth));
    const lines: string[] = [];
    let rest = text.replace(/\s+/g, ' ');
    while (rest.length > room && lines.length < maxLines - 1) {
      const space = rest.lastIndexOf(' ', room);
      lines.push(rest.slice(0, space > 0 ? space : room));
      rest = rest.slice(space > 0 ? space + 1 : room);
    }
    lines.push(this.clip(rest, width));
    return {
      height: lines.length * LINE,
      paint: (x, y) => lines.forEach((line, i) => this.text(line, x, y + i * LINE, color)),
    };
  }
}
