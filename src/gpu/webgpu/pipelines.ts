import type { Draw } from '../picture/passes.ts';

type Shader = typeof import('*.wgsl').default;

/** A compiled pipeline, and the binding number of each resource that it needs. */
export interface Pipeline<Compiled> {
  compiled: Compiled;
  bindings: Shader['bindings'];
}

const SHADERS = new Map(
  Object.entries(
    import.meta.glob<Shader>('./{draw,webgpu}/*.wgsl', {
      base: '../../../shaders',
      eager: true,
      import: 'default',
    }),
  ).map(([path, shader]) => [/(\w+)\.wgsl$/.exec(path)![1]!, shader]),
);

const ADD: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one' };
const OVER: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };
const BLENDS: Record<Draw['blend'], GPUBlendState | undefined> = {
  replace: undefined,
  add: { color: ADD, alpha: ADD },
  over: { color: OVER, alpha: OVER },
};

/** Every pipeline of the renderer, compiled ahead of time so that no frame waits for one. */
export class Pipelines {
  readonly #device: GPUDevice;
  readonly #screenFormat: GPUTextureFormat;
  readonly #modules = new Map<string, GPUShaderModule>();
  readonly #render = new Map<string, Pipeline<GPURenderPipeline>>();
  /** Saves building a draw's key in every frame. */
  readonly #byDraw = new WeakMap<Draw, Pipeline<GPURenderPipeline>>();
  readonly #compute = new Map<string, Pipeline<GPUComputePipeline>>();

  constructor(device: GPUDevice, screenFormat: GPUTextureFormat) {
    this.#device = device;
    this.#screenFormat = screenFormat;
  }

  async compile(draws: readonly Draw[], kernels: readonly string[]): Promise<void> {
    const distinct = new Map(draws.map((draw) => [this.#keyOf(draw), draw]));
    await Promise.all([
      ...[...distinct].map(([key, draw]) => this.#compileDraw(key, draw)),
      ...kernels.map((name) => this.#compileKernel(name)),
    ]);
  }

  forDraw(draw: Draw): Pipeline<GPURenderPipeline> {
    if (!this.#byDraw.has(draw)) this.#byDraw.set(draw, this.#render.get(this.#keyOf(draw))!);
    return this.#byDraw.get(draw)!;
  }

  forKernel(name: string): Pipeline<GPUComputePipeline> {
    return this.#compute.get(name)!;
  }

  #formatOf(target: Draw['target']): GPUTextureFormat {
    if (target === 'screen') return this.#screenFormat;
    return target === 'scene' || target.startsWith('bloom') ? 'rgba16float' : 'rgba8unorm';
  }

  #keyOf({ shader, blend, target }: Draw): string {
    return `${shader}, ${blend}, ${this.#formatOf(target)}`;
  }

  #module(name: string): GPUShaderModule {
    const module =
      this.#modules.get(name) ??
      this.#device.createShaderModule({ label: name, code: SHADERS.get(name)!.code });
    this.#modules.set(name, module);
    return module;
  }

  async #compileDraw(label: string, { shader, blend, target }: Draw): Promise<void> {
    const module = this.#module(shader);
    const compiled = await this.#device.createRenderPipelineAsync({
      label,
      layout: 'auto',
      vertex: { module },
      fragment: { module, targets: [{ format: this.#formatOf(target), blend: BLENDS[blend] }] },
    });
    this.#render.set(label, { compiled, bindings: SHADERS.get(shader)!.bindings });
  }

  async #compileKernel(label: string): Promise<void> {
    const compiled = await this.#device.createComputePipelineAsync({
      label,
      layout: 'auto',
      compute: { module: this.#module(label) },
    });
    this.#compute.set(label, { compiled, bindings: SHADERS.get(label)!.bindings });
  }
}
