import type { Draw } from '../picture/passes.ts';
import { type Size, textureBytes, type TextureName, type TextureSpec } from '../picture/targets.ts';

interface Texture extends Size {
  handle: WebGLTexture;
  framebuffer: WebGLFramebuffer | null;
}

const FORMATS = { rgba8unorm: 'RGBA8', rgba16float: 'RGBA16F', rgba32float: 'RGBA32F' } as const;

/** The textures, under the names by which the shaders bind them. GL keeps the sampler with each. */
export class Textures {
  readonly #gl: WebGL2RenderingContext;
  readonly #textures = new Map<string, Texture>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Replaces or frees a texture, and returns its size in bytes. */
  set(name: TextureName, spec: TextureSpec | null): number {
    const gl = this.#gl;
    const old = this.#textures.get(name);
    gl.deleteTexture(old?.handle ?? null);
    gl.deleteFramebuffer(old?.framebuffer ?? null);
    this.#textures.delete(name);
    if (!spec) return 0;

    const { width, height, format, data } = spec;
    const handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl[FORMATS[format]], width, height);
    if (data)
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    this.#setSampling(name);
    const isUploaded = name === 'atlas' || name === 'records';
    const framebuffer = isUploaded ? null : gl.createFramebuffer();
    if (framebuffer) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, handle, 0);
    }
    this.#textures.set(name, { handle, framebuffer, width, height });
    return textureBytes(spec);
  }

  bind(name: string, unit: number): void {
    this.#gl.activeTexture(this.#gl.TEXTURE0 + unit);
    this.#gl.bindTexture(this.#gl.TEXTURE_2D, this.#textures.get(name)!.handle);
  }

  /** Sends the next draws to a target. */
  drawTo(target: Draw['target'], clear: boolean): void {
    const gl = this.#gl;
    const texture = this.#textures.get(target);
    gl.bindFramebuffer(gl.FRAMEBUFFER, texture?.framebuffer ?? null);
    gl.viewport(
      0,
      0,
      texture?.width ?? gl.drawingBufferWidth,
      texture?.height ?? gl.drawingBufferHeight,
    );
    if (clear) gl.clear(gl.COLOR_BUFFER_BIT);
  }

  #setSampling(name: TextureName): void {
    const gl = this.#gl;
    // A 32-bit float texture that is set to filter reads as black, without any error.
    const filter = name === 'records' ? gl.NEAREST : gl.LINEAR;
    const wrap = name === 'sky' || name === 'dust' ? gl.REPEAT : gl.CLAMP_TO_EDGE;
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
  }
}
