import type { Backend, BackendEvents, FrameCallbacks } from '../backend.ts';
import { PARTICLE, RECORD_WORDS, RECORDS_PER_ROW, UNIFORMS } from '../frame/layout.ts';
import type { RecordList } from '../frame/record-list.ts';
import type { ParticlePool } from '../particles/pool.ts';
import { BAKES, type Draw, drawsOf, planPasses, type ParticleStage } from '../picture/passes.ts';
import type { Size, TextureName, TextureSpec } from '../picture/targets.ts';
import { Pipelines } from './pipelines.ts';
import { Resources } from './resources.ts';
import { openScreen, type Screen } from './screen.ts';
import { WebGpuTimer } from './timer.ts';

/** The same number as in `compute.wgsl`. */
const WORKGROUP_SIZE = 128;
/** The same number as in `motes.wgsl`. */
const MOTES_PER_THREAD = 8;
const PARTICLE_BYTES = 4 * PARTICLE.words;
/** A 32-bit sum for each of red, green and blue. */
const LIGHT_PIXEL_BYTES = 12;
/** Burst records count particles in floats, which are exact only this far. */
const MAX_PARTICLES = 2 ** 24;

/** Draws with render passes, and runs the particles in compute passes. */
export class WebGpuBackend implements Backend {
  readonly particles = 'splat';
  readonly textureUp = -1;
  readonly hasHdr = true;
  readonly adapter: string;
  readonly maxTextureSide: number;
  readonly maxParticles: number;
  readonly fixedSize?: Size;
  readonly timer: WebGpuTimer;
  readonly #device: GPUDevice;
  readonly #screen: Screen;
  readonly #resources: Resources;
  readonly #pipelines: Pipelines;
  readonly #alive = new AbortController();

  // The frame that is being recorded.
  #encoder!: GPUCommandEncoder;
  #screenView: GPUTextureView | undefined;
  #passName: string | null = null;
  #open: { target: Draw['target']; pass: GPURenderPassEncoder } | undefined;

  constructor(
    device: GPUDevice,
    target: HTMLCanvasElement | OffscreenCanvas | GPUTexture,
    events: BackendEvents,
  ) {
    const { adapterInfo, limits } = device;
    this.#device = device;
    this.#screen = openScreen(device, target);
    this.fixedSize = this.#screen.fixedSize;
    this.adapter =
      adapterInfo?.description ||
      `${adapterInfo?.vendor ?? ''} ${adapterInfo?.architecture ?? ''}`.trim();
    this.maxTextureSide = limits.maxTextureDimension2D;
    const maxBytes = Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize);
    this.maxParticles = Math.min(MAX_PARTICLES, Math.floor(maxBytes / PARTICLE_BYTES));
    this.timer = new WebGpuTimer(device);
    this.#pipelines = new Pipelines(device, this.#screen.format);
    this.#resources = new Resources(device);
    this.#resources.setBuffer(
      'uniforms',
      4 * UNIFORMS.words,
      GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
    );

    const { signal } = this.#alive;
    device.addEventListener('uncapturederror', ({ error }) => events.error(error.message), {
      signal,
    });
    // Any loss that we did not ask for is a loss, even one whose reason is "destroyed".
    void device.lost.then(
      ({ message, reason }) => signal.aborted || events.lost(message || reason),
    );
  }

  /** Compiles every pipeline that a tier draws with, with or without post-processing. */
  compile(hasPost: boolean): Promise<void> {
    const passes = [...planPasses(hasPost, this.particles), ...planPasses(false, this.particles)];
    return this.#pipelines.compile(
      [...BAKES, ...drawsOf(passes)],
      ['emit', 'step', 'splat', 'motes'],
    );
  }

  setTexture(name: TextureName, spec: TextureSpec | null): number {
    if (!spec) {
      this.#resources.free(name === 'light' ? 'accumulator' : name);
      return 0;
    }
    if (name !== 'light') return this.#resources.setTexture(name, spec);
    const bytes = LIGHT_PIXEL_BYTES * spec.width * spec.height;
    return this.#resources.setBuffer(
      'accumulator',
      bytes,
      GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST,
    );
  }

  setParticleCapacity(capacity: number): number {
    return this.#resources.setBuffer(
      'particles',
      capacity * PARTICLE_BYTES,
      GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC,
    );
  }

  setScreenSize(size: Size): void {
    this.#screen.resize(size);
  }

  async hasMemoryFor(allocate: () => void): Promise<boolean> {
    this.#device.pushErrorScope('out-of-memory');
    allocate();
    return (await this.#device.popErrorScope()) === null;
  }

  poll(): void {
    // Promises bring the news here.
  }

  beginFrame(uniforms: Float32Array<ArrayBuffer>): void {
    this.#device.queue.writeBuffer(this.#resources.buffer('uniforms'), 0, uniforms);
    this.#encoder = this.#device.createCommandEncoder({ label: 'frame' });
    this.#screenView = this.#open = undefined;
    this.timer.beginFrame();
  }

  uploadRecords({ first, count, words }: RecordList): void {
    const rows = Math.ceil(count / RECORDS_PER_ROW);
    const rowWords = Math.min(count, RECORDS_PER_ROW) * RECORD_WORDS;
    this.#device.queue.writeTexture(
      { texture: this.#resources.texture('records'), origin: [0, first / RECORDS_PER_ROW] },
      // Only these rows: a browser may copy all that it is handed.
      words.subarray(0, rows * rowWords),
      { bytesPerRow: 4 * rowWords },
      [rowWords / 4, rows],
    );
  }

  beginPass(name: string | null): void {
    // Only timing needs a render pass of its own for each name.
    if (this.timer.isTiming) this.#closeRenderPass();
    this.#passName = name;
  }

  draw(draw: Draw, first: number, vertices: number, clear: boolean): void {
    const { pipeline, group } = this.#resources.bind(this.#pipelines.forDraw(draw), draw);
    const pass = this.#renderPass(draw.target, clear);
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.draw(vertices, 1, first);
  }

  runParticles(stage: ParticleStage, pool: ParticlePool): number {
    this.#closeRenderPass();
    const isSplat = stage !== 'step' && stage !== 'emit';
    if (isSplat) this.#encoder.clearBuffer(this.#resources.buffer('accumulator'));
    const pass = this.#encoder.beginComputePass({
      label: stage,
      timestampWrites: this.timer.stamp(this.#passName),
    });
    const inRings = pool.countFor('step', this.particles);
    const dispatches = isSplat
      ? this.#dispatch(pass, 'splat', inRings) +
        this.#dispatch(pass, 'motes', pool.motes.liveCount / MOTES_PER_THREAD)
      : this.#dispatch(pass, stage, pool.countFor(stage, this.particles));
    pass.end();
    return dispatches;
  }

  clear(target: Draw['target']): void {
    // Left out of the timing: some GPUs write no stamps for a pass that draws nothing.
    const name = this.#passName;
    this.#passName = null;
    this.#renderPass(target, true);
    this.beginPass(name);
  }

  endPass(): void {
    this.beginPass(null);
  }

  endFrame(callbacks: FrameCallbacks): void {
    this.#closeRenderPass();
    this.timer.resolve(this.#encoder);
    this.#device.queue.submit([this.#encoder.finish()]);
    this.timer.read(callbacks.timed);
    const { signal } = this.#alive;
    // A rejection means a lost device, which is reported by itself.
    this.#device.queue.onSubmittedWorkDone().then(
      () => signal.aborted || callbacks.finished(),
      () => {},
    );
  }

  async readParticles(): Promise<ArrayBuffer> {
    const pool = this.#resources.buffer('particles');
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    const copy = this.#device.createBuffer({ label: 'particles to read', size: pool.size, usage });
    const encoder = this.#device.createCommandEncoder({ label: 'read particles' });
    encoder.copyBufferToBuffer(pool, 0, copy, 0, pool.size);
    this.#device.queue.submit([encoder.finish()]);
    try {
      await copy.mapAsync(GPUMapMode.READ);
      return copy.getMappedRange().slice(0);
    } finally {
      copy.destroy();
    }
  }

  destroy(): void {
    this.#alive.abort();
    this.timer.destroy();
    this.#resources.destroy();
    this.#screen.close();
    if (!this.fixedSize) this.#device.destroy();
  }

  /** Runs a kernel with a thread for each of `count`. Returns how many dispatches that took. */
  #dispatch(pass: GPUComputePassEncoder, kernel: string, count: number): number {
    if (count === 0) return 0;
    const { pipeline, group } = this.#resources.bind(this.#pipelines.forKernel(kernel));
    const groups = Math.ceil(count / WORKGROUP_SIZE);
    const rows = Math.ceil(groups / this.#device.limits.maxComputeWorkgroupsPerDimension);
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(Math.ceil(groups / rows), rows);
    return 1;
  }

  /** Draws to one target in a row share a render pass, which a tiled GPU then loads only once. */
  #renderPass(target: Draw['target'], clear: boolean): GPURenderPassEncoder {
    if (this.#open?.target === target) return this.#open.pass;
    this.#closeRenderPass();
    const view =
      target === 'screen'
        ? (this.#screenView ??= this.#screen.current())
        : this.#resources.view(target);
    const pass = this.#encoder.beginRenderPass({
      label: target,
      colorAttachments: [
        {
          view,
          loadOp: clear ? 'clear' : 'load',
          storeOp: 'store',
          clearValue: [0, 0, 0, target === 'forces' ? 0 : 1],
        },
      ],
      timestampWrites: this.timer.stamp(this.#passName),
    });
    this.#open = { target, pass };
    return pass;
  }

  #closeRenderPass(): void {
    this.#open?.pass.end();
    this.#open = undefined;
  }
}
