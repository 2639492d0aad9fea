import { type AtlasRegion, type Images, paintText, type TextStyle } from '../../gpu/index.ts';

/** Past this many pixels to a unit, a text would soon outgrow an atlas page. */
const MAX_DENSITY = 4;

/** The images of texts that are being drawn. One that a frame leaves out makes room for the next new one. */
export class Texts {
  readonly #images: Images;
  /** The frame in which each was last drawn, by its image's name. */
  readonly #drawnIn = new Map<string, number>();
  #sweptIn = -1;
  /** Rises when a font arrives, since texts painted before it are in a stand-in. */
  #fontLoads = 0;

  constructor(images: Images, signal: AbortSignal) {
    this.#images = images;
    document.fonts.addEventListener('loadingdone', () => this.#fontLoads++, { signal });
  }

  /** A text's region for the frame of that number, sharp at `pixels` to a unit. */
  region(text: string, style: TextStyle, pixels: number, frame: number): AtlasRegion {
    const { font, color, density = Math.min(MAX_DENSITY, Math.ceil(4 * pixels) / 4) } = style;
    const name = `text:${this.#fontLoads},${document.fonts.size},${density},${font},${color},${text}`;
    if (!this.#images.has(name)) {
      this.#sweep(frame);
      this.#images.set(name, paintText(text, { font, color, density }), { density });
    }
    this.#drawnIn.set(name, frame);
    return this.#images.get(name);
  }

  #sweep(frame: number): void {
    if (frame === this.#sweptIn) return;
    this.#sweptIn = frame;
    for (const [name, drawnIn] of this.#drawnIn) {
      if (drawnIn >= frame - 1) continue;
      this.#drawnIn.delete(name);
      this.#images.delete(name);
    }
  }
}
