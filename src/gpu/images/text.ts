import type { Pixels } from './sheet.ts';

/** How a text is painted. */
export interface TextStyle {
  /** A CSS font, such as `'bold 32px Oxanium'`. It must be loaded already. */
  font?: string;
  /** A CSS colour: white unless given. */
  color?: string;
  /** Pixels to a CSS pixel: 1 unless given. */
  density?: number;
}

const MAX_SIDE = 4080;

/** Making a canvas costs more than painting a text, so all texts share one. */
let shared: OffscreenCanvasRenderingContext2D | undefined;

/** A text as straight-alpha pixels, each of its lines centred. Throws if it is over 4,080 px a side. */
export function paintText(text: string, style: TextStyle = {}): Pixels {
  const { font = '16px sans-serif', color = '#fff', density = 1 } = style;
  shared ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  const context = shared;
  context.reset();
  const prepare = (): unknown =>
    Object.assign(context, { font, textAlign: 'center', fillStyle: color });
  prepare();
  const lines = text.split(/\r\n?|\n/);
  const boxes = lines.map((line) => context.measureText(line));
  const most = (field: keyof TextMetrics): number => Math.max(...boxes.map((box) => box[field]));
  // Accents and swashes may reach outside the font's own box.
  const ascent = Math.max(most('fontBoundingBoxAscent'), most('actualBoundingBoxAscent'));
  const step = ascent + Math.max(most('fontBoundingBoxDescent'), most('actualBoundingBoxDescent'));
  const half = Math.max(
    most('width') / 2,
    most('actualBoundingBoxLeft'),
    most('actualBoundingBoxRight'),
  );
  const width = 2 * Math.ceil(half * density) + 2;
  const height = Math.ceil(step * lines.length * density) + 2;
  if (Math.max(width, height) > MAX_SIDE)
    throw new RangeError(
      `The text "${text.slice(0, 20)}" is ${width}×${height} px, past ${MAX_SIDE}.`,
    );

  Object.assign(context.canvas, { width, height });
  prepare();
  context.setTransform(density, 0, 0, density, width / 2, 1);
  lines.forEach((line, i) => context.fillText(line, 0, ascent + i * step));
  return context.getImageData(0, 0, width, height);
}
