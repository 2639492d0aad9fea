import type { Draw } from '../picture/passes.ts';
import { textureBytes, type TextureName, type TextureSpec } from '../picture/targets.ts';
import type { Pipeline } from './pipelines.ts';

/** A pipeline with its resources, ready to run. */
export interface Bound<Compiled> {
  pipeline: Compiled;
  group: GPUBindGroup;
}

/** The buffers, textures and samplers, under the names by which the shaders bind them. */
export class Resources {
  readonly #device: GPUDevice;
  readonly #owned = new Map<string, GPUBuffer | GPUTexture>();
  readonly #bindable = new Map<string, GPUBindingResource>();
  /** Emptied whenever a resource is replaced. */
  readonly #bound = new Map<unknown, Bound<GPUPipelineBase>>();

  constructor(device: GPUDevice) {
    this.#device = device;
    const smooth = { minFilter: 'linear', magFilter: 'linear' } as const;
    this.#bindable.set('clamped', device.createSampler({ label: 'clamped', ...smooth }));
    this.#bindable.set(
      'tiled',
      device.createSampler({
        label: 'tiled',
        ...smooth,
        addressModeU: 'repeat',
        addressModeV: 'repeat',
      }),
    );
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
  setBuffer(label: string, size: number, usage: GPUBufferUsageFlags): number {
    this.free(label);
    const buffer = this.#device.createBuffer({ label, size, usage });
    this.#owned.set(label, buffer);
    this.#bindable.set(label, { buffer });
    return size;
  }

  /** Returns the texture's size in bytes. */
  setTexture(label: TextureName, spec: TextureSpec): number {
    this.free(label);
    const size = [spec.width, spec.height];
    const isUploaded = label === 'atlas' || label === 'records';
    const texture = this.#device.createTexture({
      label,
      size,
      format: spec.format,
      usage:
        GPUTextureUsage.TEXTURE_BINDING |
        (isUploaded ? GPUTextureUsage.COPY_DST : GPUTextureUsage.RENDER_ATTACHMENT),
    });
    if (spec.data)
      this.#device.queue.writeTexture(
        { texture },
        spec.data,
        { bytesPerRow: 4 * spec.width },
        size,
      );
    this.#owned.set(label, texture);
    this.#bindable.set(label, texture.createView({ label }));
    return textureBytes(spec);
  }

  /** A pipeline bound to the current resources. Draws that share one may differ in their source. */
  bind<Compiled extends GPUPipelineBase & GPUObjectBase>(
    { compiled: pipeline, bindings }: Pipeline<Compiled>,
    draw?: Draw,
  ): Bound<Compiled> {
    const key = draw ?? pipeline;
    const known = this.#bound.get(key);
    if (known) return known as Bound<Compiled>;
    const entries = Object.entries(bindings).map(([name, binding]) => ({
      binding,
      resource: this.#bindable.get(name === 'source' ? draw!.source! : name)!,
    }));
    const group = this.#device.createBindGroup({
      label: pipeline.label,
      layout: pipeline.getBindGroupLayout(0),
      entries,
    });
    this.#bound.set(key, { pipeline, group });
    return { pipeline, group };
  }

  free(name: string): void {
    this.#owned.get(name)?.destroy();
    this.#owned.delete(name);
    this.#bindable.delete(name);
    this.#bound.clear();
  }

  destroy(): void {
    for (const name of this.#owned.keys()) this.free(name);
  }
}
