import type { Draw } from '../picture/passes.ts';
import { BYTES_PER_TEXEL, type TextureName, type TextureSpec } from '../picture/resources.ts';
import type { Pipeline, Pipelines } from './pipelines.ts';

/** A pipeline with its resources, ready to run. */
export interface Bound<Compiled> {
  pipeline: Compiled;
  group: GPUBindGroup;
}

/** The buffers, textures and samplers, under the names by which the shaders bind them. */
export class Resources {
  readonly #device: GPUDevice;
  readonly #pipelines: Pipelines;
  readonly #owned = new Map<string, GPUBuffer | GPUTexture>();
  readonly #bindable = new Map<string, GPUBindingResource>();
  readonly #samplerOf = new Map<string, TextureSpec['sampler']>();
  /** What has been freed, but may be in commands that are not yet submitted. */
  readonly #retired: (GPUBuffer | GPUTexture)[] = [];
  // These two are emptied whenever a resource is replaced. A draw has an entry for each page.
  readonly #draws = new Map<Draw, Bound<GPURenderPipeline>[]>();
  readonly #kernels = new Map<string, Bound<GPUComputePipeline>>();

  constructor(device: GPUDevice, pipelines: Pipelines, uniforms: GPUBuffer) {
    this.#device = device;
    this.#pipelines = pipelines;
    const smooth = { minFilter: 'linear', magFilter: 'linear' } as const;
    const samplers: Record<TextureSpec['sampler'], GPUSamplerDescriptor> = {
      clamped: smooth,
      tiled: { ...smooth, addressModeU: 'repeat', addressModeV: 'repeat' },
      nearest: {},
    };
    for (const [label, descriptor] of Object.entries(samplers))
      this.#bindable.set(label, device.createSampler({ label, ...descriptor }));
    this.#bindable.set('uniforms', { buffer: uniforms });
  }

  buffer(name: string): GPUBuffer {
    return this.#owned.get(name) as GPUBuffer;
  }

  texture(name: TextureName): GPUTexture {
    return this.#owned.get(name) as GPUTexture;
  }

  view(name: TextureName): GPUTextureView {
    return this.#bindable.get(name) as GPUTextureView;
  }

  /** Returns the buffer's size. */
  setBuffer(label: string, size: number, use: number = GPUBufferUsage.STORAGE): number {
    this.free(label);
    if (size === 0) return 0;
    const { COPY_SRC, COPY_DST } = GPUBufferUsage;
    const buffer = this.#device.createBuffer({ label, size, usage: use | COPY_SRC | COPY_DST });
    this.#owned.set(label, buffer);
    this.#bindable.set(label, { buffer });
    return size;
  }

  /** Returns the texture's size in bytes. */
  setTexture(
    label: TextureName,
    { width, height, format, sampler, isTarget }: TextureSpec,
  ): number {
    this.free(label);
    const { TEXTURE_BINDING, RENDER_ATTACHMENT, COPY_DST } = GPUTextureUsage;
    // A browser copies an image into a texture by drawing it.
    const isDrawnTo = isTarget || label === 'page 0';
    const usage = TEXTURE_BINDING | (isDrawnTo ? RENDER_ATTACHMENT : 0) | (isTarget ? 0 : COPY_DST);
    const texture = this.#device.createTexture({ label, size: [width, height], format, usage });
    this.#owned.set(label, texture);
    this.#bindable.set(label, texture.createView({ label }));
    this.#samplerOf.set(label, sampler);
    return width * height * BYTES_PER_TEXEL[format];
  }

  forDraw(draw: Draw, page: number): Bound<GPURenderPipeline> {
    if (!this.#draws.has(draw)) this.#draws.set(draw, []);
    return (this.#draws.get(draw)![page] ??= this.#bind(this.#pipelines.forDraw(draw), {
      source: draw.source,
      atlas: `page ${page}`,
      paged: this.#samplerOf.get(`page ${page}`) ?? 'clamped',
    }));
  }

  forKernel(name: string): Bound<GPUComputePipeline> {
    if (!this.#kernels.has(name))
      this.#kernels.set(name, this.#bind(this.#pipelines.forKernel(name), {}));
    return this.#kernels.get(name)!;
  }

  free(name: string): void {
    const old = this.#owned.get(name);
    if (old) this.#retired.push(old);
    this.#owned.delete(name);
    this.#bindable.delete(name);
    this.unbind();
  }

  /** Has every draw and kernel bound afresh. */
  unbind(): void {
    this.#draws.clear();
    this.#kernels.clear();
  }

  /** Call when no commands are waiting to be submitted. */
  destroyRetired(): void {
    while (this.#retired.length > 0) this.#retired.pop()!.destroy();
  }

  freeAll(): void {
    for (const name of this.#owned.keys()) this.free(name);
    this.destroyRetired();
  }

  /** `aliases` gives the resource that stands behind a name in the shader. */
  #bind<Compiled extends GPUPipelineBase & GPUObjectBase>(
    { compiled: pipeline, bindings }: Pipeline<Compiled>,
    aliases: Record<string, string | undefined>,
  ): Bound<Compiled> {
    const entries = bindings.map(({ name, binding }) => ({
      binding,
      resource: this.#bindable.get(aliases[name] ?? name) ?? this.view('blank'),
    }));
    const layout = pipeline.getBindGroupLayout(0);
    return {
      pipeline,
      group: this.#device.createBindGroup({ label: pipeline.label, layout, entries }),
    };
  }
}
