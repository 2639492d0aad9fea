// An emitter's shape, as the shaders want it.

import { PIXEL, SEGMENT, SOURCE, wordsOf } from '../frame/layout.ts';
import type { Images } from '../images/images.ts';
import type { Pixels } from '../images/sheet.ts';
import { paintText } from '../images/text.ts';
import type { EmitterSpec } from './format.ts';

type Point = [number, number];

/** Where an emitter's particles start. */
export interface Source {
  source: number;
  bounds: number[];
  /** The records of a path's segments or of an image's pixels, and their number. */
  words: ArrayLike<number>;
  points: number;
  /** How many times further apart its pixels are than was asked for. Particles grow to match. */
  coarseness: number;
}

/** A larger picture is sampled more coarsely. */
const MAX_PIXELS = 2 ** 17;

const plain = (source: number, bounds: number[]): Source => ({
  source,
  bounds,
  words: [],
  points: 0,
  coarseness: 1,
});

function sector(radius: number, width: number, from = 0, to = 360): Source {
  return plain(SOURCE.area, [Math.max(0, radius - width), radius, from / 360, to / 360]);
}

function path(chains: Point[][]): Source {
  const segments = chains.flatMap((chain) =>
    chain.slice(1).map((end, i) => {
      const start = chain[i]!;
      return { start, end, length: Math.hypot(end[0] - start[0], end[1] - start[1]) };
    }),
  );
  const total = segments.reduce((sum, { length }) => sum + length, 0) || 1;
  let walked = 0;
  const words = segments.flatMap(({ start, end, length }) =>
    wordsOf(SEGMENT, { along: ((walked += length) - length) / total, start, end }),
  );
  return { ...plain(SOURCE.path, []), words, points: segments.length };
}

/** The opaque pixels of a picture that is drawn at `scale`, from left to right. */
function pixels({ width, height, data }: Pixels, scale: number, step: number): Source {
  let opaque = 0;
  for (let at = 3; at < data.length; at += 4) opaque += data[at]! >> 7;
  const wanted = step / scale;
  const least = Math.max(Math.sqrt(opaque / MAX_PIXELS), Math.sqrt(width * height) / 4096);
  const stride = Math.max(wanted, least);
  const words: number[] = [];
  for (let x = Math.min(stride, width) / 2; x < width; x += stride) {
    for (let y = Math.min(stride, height) / 2; y < height; y += stride) {
      const at = 4 * (Math.floor(y) * width + Math.floor(x));
      if (data[at + 3]! < 128) continue;
      const color = (data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!;
      words.push((x - width / 2) * scale, (y - height / 2) * scale, color, 0);
    }
  }
  const points = words.length / PIXEL.words;
  return { source: SOURCE.pixels, bounds: [], words, points, coarseness: stride / wanted };
}

/** Throws if the shape is an image that is not there. */
export function sourceOf(shape: EmitterSpec['shape'], images: Images): Source {
  switch (shape.type) {
    case 'point':
      return sector(0, 0);
    case 'disc':
      return sector(shape.radius, shape.radius);
    case 'ring':
      return { ...sector(shape.radius, shape.width), source: SOURCE[shape.evenBy] };
    case 'arc':
      return sector(shape.radius, shape.width, shape.from, shape.to);
    case 'box':
      return plain(SOURCE.box, [shape.width / 2, shape.height / 2]);
    case 'line':
      return path([[shape.from, shape.to]]);
    case 'polyline':
      return path(shape.chains);
    case 'image': {
      const { frames, density } = images.find(shape.image);
      return pixels(frames[0]!, shape.scale / density, shape.step);
    }
    case 'text':
      return pixels(paintText(shape.text, { font: shape.font }), 1, shape.step);
  }
}
