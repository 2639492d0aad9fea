import { type Backend, type BufferName, type Mirrored, MIRRORS, type Texels } from './backend.ts';
import {
  BODY,
  PARTICLE_WORDS,
  RECORD_WORDS,
  ROW_WORDS,
  SLOTS_PER_ROW,
  TABLE_WIDTH,
} from './frame/layout.ts';
import type { RecordList } from './frame/record-list.ts';
import type { Size } from './images/sheet.ts';
import type { Plan } from './particles/plan.ts';
import type { Table } from './particles/table.ts';
import type { TextureName, TextureSpec, ViewSizes } from './picture/resources.ts';

/** Something that takes GPU memory. A buffer's width is its length in elements, and its height 1. */
export interface Allocation extends Size {
  name: string;
  bytes: number;
}

const CORNERS = [0, 1, 2, 3, 2, 1];
/** Rows of slots that are kept even when no particle is alive. */
const SPARE_ROWS = 256;
/** The shaders count slots in floats, which are exact only this far. */
const MAX_SLOTS = 2 ** 24;

/** The most motes, and the most other particles, that a back end can hold. */
export function limitsOf({ maxBufferBytes, maxTextureSide }: Backend): {
  motes: number;
  slots: number;
} {
  const slots = Math.min(
    MAX_SLOTS,
    maxBufferBytes / (4 * PARTICLE_WORDS),
    SLOTS_PER_ROW * maxTextureSide,
  );
  return {
    motes: Math.min(MAX_SLOTS, Math.floor(maxBufferBytes / (4 * BODY.words))),
    // A picture's newborn lie past the last picture's slots, and may replace them all.
    slots: SLOTS_PER_ROW * Math.floor(slots / SLOTS_PER_ROW / 2),
  };
}

/** Makes a back end's textures and buffers as they are needed, and knows what they cost. */
export class Memory {
  readonly resources = new Map<string, Allocation>();
  readonly #gpu: Backend;
  readonly #area = { x: 0, y: 0, width: 0, height: 0 };
  #view: ViewSizes = { picture: { width: 1, height: 1 }, light: { width: 1, height: 1 } };

  constructor(gpu: Backend) {
    this.#gpu = gpu;
    this.need('blank');
  }

  /** Sizes the screen, and frees the targets that follow the view. */
  setView(view: ViewSizes): void {
    const { picture } = (this.#view = view);
    this.#gpu.setScreenSize(picture);
    this.resources.set('screen', {
      name: 'screen',
      ...picture,
      bytes: 4 * picture.width * picture.height,
    });
    for (const [name, { lasts }] of Object.entries(this.#gpu.library.textures))
      if (!lasts && this.resources.has(name)) this.setTexture(name, null);
  }

  /** Makes a texture of the table if it is not there, at the size that the table gives. */
  need(name: TextureName): void {
    if (!this.resources.has(name))
      this.#make(name, this.#gpu.library.textures[name]!.size!(this.#view));
  }

  setTexture(name: TextureName, spec: TextureSpec | null): void {
    const bytes = this.#gpu.setTexture(name, spec);
    if (spec) this.resources.set(name, { name, width: spec.width, height: spec.height, bytes });
    else this.resources.delete(name);
  }

  uploadRecords({ first, count, words }: RecordList): void {
    this.need('records');
    this.#writeRows('records', words, 0, RECORD_WORDS * count, (4 * first) / TABLE_WIDTH);
  }

  /** Uploads what the GPU lacks of a table. */
  uploadTable(name: 'tables' | 'plan', table: Table): void {
    const height = table.words.length / ROW_WORDS;
    if (this.resources.get(name)?.height !== height) {
      this.#make(name, { width: TABLE_WIDTH, height });
      table.uploaded = 0;
    }
    if (table.uploaded === table.length) return;
    this.#writeRows(name, table.words, table.uploaded, table.length, 0);
    table.uploaded = table.length;
  }

  /** Makes room for a picture's particles, and keeps the last picture's. */
  fitParticles({ bornFirst, born, slots, dots }: Plan): void {
    this.#fit('particles', bornFirst + born, bornFirst);
    this.#fit('quads', slots - dots, 0);
  }

  /** Indices let a quad's two triangles share their vertices, which are costly to work out. */
  needIndices(quads: number): void {
    if (quads <= (this.resources.get('indices')?.width ?? 0)) return;
    const width = Math.min(Math.ceil(1.5 * quads) + 4096, this.#gpu.maxBufferBytes >> 5);
    const indices = new Uint32Array(CORNERS.length * width);
    for (let quad = 0, at = 0; quad < width; quad++)
      for (let i = 0; i < CORNERS.length; i++) indices[at++] = 4 * quad + CORNERS[i]!;
    this.#gpu.setIndices(indices);
    this.resources.set('indices', { name: 'indices', width, height: 1, bytes: indices.byteLength });
  }

  needMotes(capacity: number): void {
    if (!this.resources.has('motes')) this.#setBuffer('motes', capacity, BODY.words);
  }

  /** Uploads the rows that hold the words from `start` to `end`, `down` rows lower. */
  #writeRows(name: TextureName, words: Texels, start: number, end: number, down: number): void {
    const area = this.#area;
    area.y = Math.floor(start / ROW_WORDS);
    area.width = Math.min(end / 4, TABLE_WIDTH);
    area.height = Math.ceil(end / ROW_WORDS) - area.y;
    this.#gpu.writeTexture(name, words, TABLE_WIDTH, area, down);
  }

  /** Sizes a buffer and its mirror for so many slots. The mirror keeps the first `kept`. */
  #fit(name: Mirrored, slots: number, kept: number): void {
    const needed = Math.ceil(slots / SLOTS_PER_ROW);
    const held = this.resources.get(MIRRORS[name])?.height ?? 0;
    if (needed === 0 && held > SPARE_ROWS) {
      this.setTexture(MIRRORS[name], null);
      this.#setBuffer(name, 0, PARTICLE_WORDS);
    }
    if (needed <= held) return;
    const height = Math.min(
      Math.ceil(1.5 * needed) + 8,
      (2 * limitsOf(this.#gpu).slots) / SLOTS_PER_ROW,
    );
    this.#make(MIRRORS[name], { width: (SLOTS_PER_ROW * PARTICLE_WORDS) / 4, height });
    if (kept > 0) this.#gpu.mirror(name, 0, kept / SLOTS_PER_ROW);
    this.#setBuffer(name, height * SLOTS_PER_ROW, PARTICLE_WORDS);
  }

  #make(name: TextureName, size: Size): void {
    const { library, hasHdr } = this.#gpu;
    const format = library.formatOf(name);
    const usable = format.endsWith('16float') && !hasHdr ? 'rgba8unorm' : format;
    this.setTexture(name, { ...library.textures[name]!, ...size, format: usable });
  }

  #setBuffer(name: BufferName, length: number, words: number): void {
    const bytes = this.#gpu.setBuffer(name, 4 * words * length);
    if (length > 0) this.resources.set(name, { name, width: length, height: 1, bytes });
    else this.resources.delete(name);
  }
}
