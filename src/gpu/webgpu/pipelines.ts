import { BODY } from '../frame/layout.ts';
import type { Library } from '../library.ts';
import { BLENDS, type Draw } from '../picture/passes.ts';

/** A compiled pipeline, and the binding number of each resource that it needs. */
export interface Pipeline<Compiled> {
  compiled: Compiled;
  bindings: { name: string; binding: number }[];
}

const KERNELS = ['emit', 'step', 'children', 'billboards', 'splat', 'motes', 'settle'];

const MOTE_INSTANCES: GPUVertexBufferLayout = {
  stepMode: 'instance',
  arrayStride: 4 * BODY.words,
  attributes: [0, 1].map((i) => ({ shaderLocation: i, offset: 16 * i, format: 'uint32x4' })),
};

function bindingsOf(code: string): Pipeline<unknown>['bindings'] {
  const declared = code.matchAll(/@binding\((\d+)\)[^:]*?(\w+):/g);
  return [...declared].map(([, binding, name]) => ({ name: name!, binding: Number(binding) }));
}

function blendState(blend: Draw['blend']): GPUBlendState | undefined {
  if (!BLENDS[blend]) return undefined;
  const [srcFactor, dstFactor] = BLENDS[blend];
  return { color: { srcFactor, dstFactor }, alpha: { srcFactor, dstFactor } };
}

/** The renderer's pipelines, each compiled ahead of time or else when it is first asked for. */
export class Pipelines {
  readonly #device: GPUDevice;
  readonly #library: Library;
  readonly #screen: GPUColorTargetState;
  readonly #modules = new Map<string, GPUShaderModule>();
  readonly #render = new Map<string, GPURenderPipeline>();
  readonly #compute = new Map<string, GPUComputePipeline>();

  constructor(
    device: GPUDevice,
    library: Library,
    screenFormat: GPUTextureFormat,
    transparent: boolean,
  ) {
    const { ALL, ALPHA } = GPUColorWrite;
    this.#device = device;
    this.#library = library;
    // An opaque picture keeps the alpha that it was cleared to.
    this.#screen = { format: screenFormat, writeMask: transparent ? ALL : ALL & ~ALPHA };
  }

  forget(shader: string): void {
    for (const made of [this.#modules, this.#render, this.#compute])
      for (const key of made.keys()) if (key.split(',')[0] === shader) made.delete(key);
  }

  async compile(draws: readonly Draw[]): Promise<void> {
    const device = this.#device;
    const described = new Map(draws.map((draw) => [this.#keyOf(draw), this.#describe(draw)]));
    await Promise.all([
      ...[...described].map(async ([key, descriptor]) =>
        this.#render.set(key, await device.createRenderPipelineAsync(descriptor)),
      ),
      ...KERNELS.map(async (name) =>
        this.#compute.set(
          name,
          await device.createComputePipelineAsync(this.#describeKernel(name)),
        ),
      ),
    ]);
  }

  forDraw(draw: Draw): Pipeline<GPURenderPipeline> {
    const key = this.#keyOf(draw);
    const compiled =
      this.#render.get(key) ?? this.#device.createRenderPipeline(this.#describe(draw));
    this.#render.set(key, compiled);
    return { compiled, bindings: bindingsOf(this.#library.sourceOf(draw.shader)) };
  }

  forKernel(name: string): Pipeline<GPUComputePipeline> {
    const compiled =
      this.#compute.get(name) ?? this.#device.createComputePipeline(this.#describeKernel(name));
    this.#compute.set(name, compiled);
    return { compiled, bindings: bindingsOf(this.#library.sourceOf(name)) };
  }

  #keyOf({ shader, blend, target }: Draw): string {
    return `${shader}, ${blend}, ${target === 'screen' ? target : this.#library.formatOf(target)}`;
  }

  #module(name: string): GPUShaderModule {
    const module =
      this.#modules.get(name) ??
      this.#device.createShaderModule({ label: name, code: this.#library.sourceOf(name) });
    this.#modules.set(name, module);
    return module;
  }

  #describe(draw: Draw): GPURenderPipelineDescriptor {
    const module = this.#module(draw.shader);
    const target =
      draw.target === 'screen' ? this.#screen : { format: this.#library.formatOf(draw.target) };
    const isInstanced = draw.records === 'wide motes';
    return {
      label: this.#keyOf(draw),
      layout: 'auto',
      primitive: { topology: isInstanced ? 'triangle-strip' : 'triangle-list' },
      vertex: { module, buffers: isInstanced ? [MOTE_INSTANCES] : [] },
      fragment: { module, targets: [{ ...target, blend: blendState(draw.blend) }] },
    };
  }

  #describeKernel(label: string): GPUComputePipelineDescriptor {
    return { label, layout: 'auto', compute: { module: this.#module(label) } };
  }
}
