import {
  type Backend,
  type BackendEvents,
  type BufferName,
  type FrameCallbacks,
  type Kernel,
  type Mirrored,
  type Texels,
  MIRRORS,
} from '../backend.ts';
import {
  MOTES_PER_THREAD,
  PARTICLE_WORDS,
  SLOTS_PER_ROW,
  UNIFORM_WORDS,
  WORKGROUP_SIZE,
} from '../frame/layout.ts';
import type { Area, Size } from '../images/sheet.ts';
import { Library } from '../library.ts';
import type { Draw, Target } from '../picture/passes.ts';
import type { TextureName, TextureSpec } from '../picture/resources.ts';
import { Pipelines } from './pipelines.ts';
import { Resources } from './resources.ts';
import { openScreen, type Screen } from './screen.ts';
import { WebGpuTimer } from './timer.ts';

const STATE_ROW_BYTES = 4 * PARTICLE_WORDS * SLOTS_PER_ROW;
/** A block of `spill`, as in `shaders/particles/sums.wgsl`. */
const SPILL_PIXELS = 32;
const SPILL_BLOCK_BYTES = 4 * (3 * SPILL_PIXELS + 1);

/** Draws with render passes, and runs the particles in compute passes. */
export class WebGpuBackend implements Backend {
  readonly dots = 'splat';
  readonly textureUp = -1;
  readonly hasHdr = true;
  readonly library = new Library();
  readonly adapter: string;
  readonly maxTextureSide: number;
  readonly maxBufferBytes: number;
  readonly fixedSize?: Size;
  readonly timer: WebGpuTimer;
  readonly #device: GPUDevice;
  readonly #screen: Screen;
  readonly #resources: Resources;
  readonly #pipelines: Pipelines;
  readonly #uniforms: GPUBuffer;
  readonly #isTransparent: boolean;
  readonly #alive = new AbortController();

  // The frame that is being recorded.
  #encoder!: GPUCommandEncoder;
  #screenView: GPUTextureView | undefined;
  #passName: string | null = null;
  #timesPasses = false;
  #open: { target: Target; pass: GPURenderPassEncoder } | undefined;

  constructor(
    device: GPUDevice,
    target: HTMLCanvasElement | OffscreenCanvas | GPUTexture,
    transparent: boolean,
    events: BackendEvents,
  ) {
    const { adapterInfo, limits } = device;
    this.#device = device;
    this.#screen = openScreen(device, target, transparent);
    this.fixedSize = this.#screen.fixedSize;
    this.adapter =
      adapterInfo?.description ||
      `${adapterInfo?.vendor ?? ''} ${adapterInfo?.architecture ?? ''}`.trim();
    this.maxTextureSide = limits.maxTextureDimension2D;
    this.maxBufferBytes = Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize);
    this.library.hasPackedFloats = device.features.has('rg11b10ufloat-renderable');
    this.timer = new WebGpuTimer(device);
    this.#isTransparent = transparent;
    this.#pipelines = new Pipelines(device, this.library, this.#screen.format, transparent);
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    this.#uniforms = device.createBuffer({
      label: 'uniforms',
      size: 4 * UNIFORM_WORDS,
      usage,
    });
    this.#resources = new Resources(device, this.#pipelines, this.#uniforms);

    const { signal } = this.#alive;
    device.addEventListener('uncapturederror', ({ error }) => events.error(error.message), {
      signal,
    });
    // Any loss that we did not ask for is a loss, even one whose reason is "destroyed".
    void device.lost.then(
      ({ message, reason }) => signal.aborted || events.lost(message || reason),
    );
  }

  forget(shader: string): void {
    this.#pipelines.forget(shader);
    this.#resources.unbind();
  }

  compile(draws: readonly Draw[]): Promise<void> {
    return this.#pipelines.compile(draws);
  }

  setTexture(name: TextureName, spec: TextureSpec | null): number {
    if (name === 'sums') {
      const pixels = spec ? spec.width * spec.height : 0;
      return (
        this.#resources.setBuffer(name, 4 * pixels) +
        this.#resources.setBuffer('spill', SPILL_BLOCK_BYTES * Math.ceil(pixels / SPILL_PIXELS))
      );
    }
    if (spec) return this.#resources.setTexture(name, spec);
    this.#resources.free(name);
    return 0;
  }

  writeTexture(name: TextureName, texels: Texels, width: number, area: Area, down = 0): void {
    const start = 4 * (area.y * width + area.x);
    this.#device.queue.writeTexture(
      { texture: this.#resources.texture(name), origin: [area.x, area.y + down] },
      // Only these rows: a browser may copy all that it is handed.
      texels.subarray(start, start + 4 * ((area.height - 1) * width + area.width)),
      { bytesPerRow: 4 * width * texels.BYTES_PER_ELEMENT },
      [area.width, area.height],
    );
  }

  writeImage(
    name: TextureName,
    source: ImageBitmap | OffscreenCanvas,
    area: Area,
    firstRow: number,
  ): void {
    this.#device.queue.copyExternalImageToTexture(
      { source, origin: [0, firstRow] },
      {
        texture: this.#resources.texture(name),
        origin: [area.x, area.y],
        premultipliedAlpha: true,
      },
      [area.width, area.height],
    );
  }

  setBuffer(name: BufferName, bytes: number): number {
    const { STORAGE, VERTEX } = GPUBufferUsage;
    return this.#resources.setBuffer(name, bytes, name === 'motes' ? STORAGE | VERTEX : STORAGE);
  }

  setIndices(indices: Uint32Array<ArrayBuffer>): void {
    this.#resources.setBuffer('indices', indices.byteLength, GPUBufferUsage.INDEX);
    this.#device.queue.writeBuffer(this.#resources.buffer('indices'), 0, indices);
  }

  freeAll(): void {
    this.#resources.freeAll();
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

  nudge(): void {
    // Firefox looks for finished work only every 100 ms, or when something is submitted.
    this.#device.queue.submit([]);
  }

  beginFrame(uniforms: Float32Array<ArrayBuffer>, timesPasses: boolean): void {
    this.#timesPasses = timesPasses;
    this.#device.queue.writeBuffer(this.#uniforms, 0, uniforms);
    this.#encoder = this.#device.createCommandEncoder({ label: 'frame' });
    this.#screenView = this.#open = undefined;
    this.timer.beginFrame();
  }

  beginPass(name: string | null): void {
    // Only timing needs a render pass of its own for each name.
    if (this.#timesPasses && this.timer.isTiming) this.#closeRenderPass();
    this.#passName = name;
  }

  draw(draw: Draw, first: number, quads: number, clear: boolean, page: number): void {
    const { pipeline, group } = this.#resources.forDraw(draw, page);
    const pass = this.#renderPass(draw.target, clear);
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    if (quads === 0) return pass.draw(3);
    if (draw.records === 'wide motes') {
      pass.setVertexBuffer(0, this.#resources.buffer('motes'));
      return pass.draw(4, quads);
    }
    pass.setIndexBuffer(this.#resources.buffer('indices'), 'uint32');
    pass.drawIndexed(6 * quads, 1, 6 * first);
  }

  runKernel(kernel: Kernel, _output: Mirrored, _first: number, count: number): number {
    const pass = this.#computePass();
    const dispatches = this.#dispatch(pass, kernel, count);
    pass.end();
    return dispatches;
  }

  mirror(name: Mirrored, firstRow: number, rows: number): void {
    this.#closeRenderPass();
    this.#encoder.copyBufferToTexture(
      {
        buffer: this.#resources.buffer(name),
        offset: firstRow * STATE_ROW_BYTES,
        bytesPerRow: STATE_ROW_BYTES,
      },
      { texture: this.#resources.texture(MIRRORS[name]), origin: [0, firstRow] },
      [STATE_ROW_BYTES / 16, rows],
    );
  }

  stepMotes(): number {
    return 0;
  }

  drawDots(_target: Target, dots: number, motes: number): number {
    this.#closeRenderPass();
    this.#encoder.clearBuffer(this.#resources.buffer('sums'));
    const pass = this.#computePass();
    const dispatches =
      this.#dispatch(pass, 'splat', dots) +
      this.#dispatch(pass, 'motes', motes / MOTES_PER_THREAD) +
      this.#dispatch(pass, 'settle', this.#resources.buffer('spill').size / SPILL_BLOCK_BYTES);
    pass.end();
    return dispatches;
  }

  clear(target: Target): void {
    // Left out of the timing: some GPUs write no stamps for a pass that draws nothing.
    const name = this.#passName;
    this.#passName = null;
    this.#renderPass(target, true);
    this.#closeRenderPass();
    this.#passName = name;
  }

  endPass(): void {
    this.beginPass(null);
  }

  endFrame(callbacks: FrameCallbacks): void {
    this.#closeRenderPass();
    this.timer.resolve(this.#encoder);
    this.#device.queue.submit([this.#encoder.finish()]);
    this.#resources.destroyRetired();
    this.timer.read(callbacks.timed);
    const { signal } = this.#alive;
    // A rejection means a lost device, which is reported by itself.
    this.#device.queue.onSubmittedWorkDone().then(
      () => signal.aborted || callbacks.finished(),
      () => {},
    );
  }

  async readBuffer(name: BufferName, size: number): Promise<ArrayBuffer> {
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    const copy = this.#device.createBuffer({ label: 'particles to read', size, usage });
    const encoder = this.#device.createCommandEncoder({ label: 'read particles' });
    encoder.copyBufferToBuffer(this.#resources.buffer(name), 0, copy, 0, size);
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
    this.#resources.freeAll();
    this.#uniforms.destroy();
    this.#screen.close();
    if (!this.fixedSize) this.#device.destroy();
  }

  #computePass(): GPUComputePassEncoder {
    this.#closeRenderPass();
    return this.#encoder.beginComputePass({ timestampWrites: this.timer.stamp(this.#passName) });
  }

  /** Runs a kernel with a thread for each of `count`. Returns how many dispatches that took. */
  #dispatch(pass: GPUComputePassEncoder, kernel: string, count: number): number {
    if (count === 0) return 0;
    const { pipeline, group } = this.#resources.forKernel(kernel);
    const groups = Math.ceil(count / WORKGROUP_SIZE);
    const rows = Math.ceil(groups / this.#device.limits.maxComputeWorkgroupsPerDimension);
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(Math.ceil(groups / rows), rows);
    return 1;
  }

  /** Draws to one target in a row share a render pass, which a tiled GPU then loads only once. */
  #renderPass(target: Target, clear: boolean): GPURenderPassEncoder {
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
          clearValue: [0, 0, 0, Number(target === 'screen' && !this.#isTransparent)],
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
