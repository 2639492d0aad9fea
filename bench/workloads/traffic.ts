// Counts the bytes that the WebGPU back end's commands move to and from a tiled GPU's memory.

import {
  BODY,
  MOTES_PER_THREAD,
  PARTICLE_WORDS,
  RECORD_WORDS,
  WORKGROUP_SIZE,
} from '../../src/gpu/frame/layout.ts';
import { BYTES_PER_TEXEL, type Format } from '../../src/gpu/picture/resources.ts';

const PARTICLE = 4 * PARTICLE_WORDS;
/** What a thread reads and writes of its own slots. */
const THREAD_BYTES: Record<string, number> = {
  emit: PARTICLE,
  step: 2 * PARTICLE,
  children: 2 * PARTICLE,
  billboards: 2 * PARTICLE,
  splat: PARTICLE,
  motes: 2 * 4 * BODY.words * MOTES_PER_THREAD,
  // A burst of memory, for one word.
  settle: 32,
};
/** A quad's record and its six indices. */
const QUAD_BYTES = 4 * RECORD_WORDS + 24;

/** A buffer or texture. `isWhole` says that a pass which binds it reads all of it, and not just some slots. */
interface Store {
  label: string;
  size: number;
  isWhole: boolean;
}
type Group = { label: string; entries: { resource: Partial<Store> & { buffer?: Store } }[] };

const ignore = (): void => {};

/** Stands in for a device: it runs nothing, and adds up what its commands would move. */
export class TrafficDevice {
  /** Bytes, by what was moved. */
  readonly moved = new Map<string, number>();
  readonly features = new Set(['timestamp-query', 'rg11b10ufloat-renderable']);
  readonly limits = {
    maxTextureDimension2D: 8192,
    maxStorageBufferBindingSize: 2 ** 27,
    maxBufferSize: 2 ** 28,
    maxComputeWorkgroupsPerDimension: 65_535,
  };
  readonly lost = new Promise(ignore);
  readonly queue = {
    submit: ignore,
    onSubmittedWorkDone: async (): Promise<void> => {},
    writeBuffer: (_to: Store, _at: number, data: Float32Array) =>
      this.#add('uploads', data.byteLength),
    writeTexture: (_to: unknown, data: Float32Array) => this.#add('uploads', data.byteLength),
  };
  readonly addEventListener = ignore;
  readonly createSampler = () => ({});
  readonly createQuerySet = ignore;
  readonly createShaderModule = ignore;
  readonly createBindGroup = (group: Group) => group;
  readonly createRenderPipeline = ({ label }: Group) => ({ label, getBindGroupLayout: ignore });
  readonly createComputePipeline = this.createRenderPipeline;

  createBuffer({ label, size }: Store): object {
    // No stamps come back, which frees the buffer for the next picture's.
    const mapAsync = (): Promise<void> => Promise.reject(new Error('Nothing ran.'));
    return { label, size, isWhole: label === 'sums', destroy: ignore, mapAsync };
  }

  createTexture({
    label,
    size: [width, height],
    format,
    usage,
  }: {
    label: string;
    size: [number, number];
    format: Format;
    usage: number;
  }): object {
    const size = width * height * BYTES_PER_TEXEL[format];
    const view = { label, size, isWhole: !format.includes('32') && !label.startsWith('page') };
    const shape = { width, height, dimension: '2d' };
    return { ...shape, format, usage, createView: () => view, destroy: ignore };
  }

  createCommandEncoder(): object {
    return {
      clearBuffer: ({ label, size }: Store) => this.#add(label, size),
      copyBufferToTexture: (_from: unknown, _to: unknown, [width, rows]: [number, number]) =>
        this.#add('particles', 2 * BYTES_PER_TEXEL.rgba32uint * width * rows),
      beginComputePass: () => this.#pass(true),
      beginRenderPass: ({
        colorAttachments,
      }: {
        colorAttachments: { view: Store; loadOp: GPULoadOp }[];
      }) => {
        for (const { view, loadOp } of colorAttachments)
          this.#add(view.label, view.size * (loadOp === 'load' ? 2 : 1));
        return this.#pass(false);
      },
      resolveQuerySet: ignore,
      copyBufferToBuffer: ignore,
      finish: ignore,
    };
  }

  #add(what: string, bytes: number): void {
    this.moved.set(what, bytes + (this.moved.get(what) ?? 0));
  }

  /** A pass reads what it binds once, and a compute pass writes the sums back too. */
  #pass(isCompute: boolean): object {
    const read = new Set<Partial<Store>>();
    let kernel = '';
    return {
      setPipeline: ({ label }: Group) => (kernel = label),
      setBindGroup: (_: number, { entries }: Group) =>
        entries.forEach(({ resource }) => read.add(resource.buffer ?? resource)),
      setIndexBuffer: ignore,
      draw: ignore,
      drawIndexed: (indices: number) => this.#add('quads', (QUAD_BYTES * indices) / 6),
      dispatchWorkgroups: (x: number, y: number) => {
        if (!THREAD_BYTES[kernel]) throw new Error(`The kernel ${kernel} has no count of bytes.`);
        const bytes = x * y * WORKGROUP_SIZE * THREAD_BYTES[kernel]!;
        this.#add(kernel === 'motes' ? kernel : 'particles', bytes);
      },
      end: () => {
        for (const { label, size, isWhole } of read)
          if (isWhole) this.#add(label!, size! * (isCompute && label === 'sums' ? 2 : 1));
      },
    };
  }
}
