import type { Texels } from '../backend.ts';
import type { Area, Size } from '../images/sheet.ts';
import type { Target } from '../picture/passes.ts';
import { BYTES_PER_TEXEL, type TextureName, type TextureSpec } from '../picture/resources.ts';

interface Texture extends Size {
  handle: WebGLTexture;
  framebuffer: WebGLFramebuffer | null;
}

const FORMATS = {
  r16float: 'R16F',
  rg11b10ufloat: 'R11F_G11F_B10F',
  rgba8unorm: 'RGBA8',
  rgba16float: 'RGBA16F',
  rgba32float: 'RGBA32F',
  rgba32uint: 'RGBA32UI',
} as const;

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

    const { width, height, format, sampler, isTarget } = spec;
    const handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl[FORMATS[format]], width, height);
    this.#setSampling(sampler);
    const framebuffer = isTarget ? gl.createFramebuffer() : null;
    if (framebuffer) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, handle, 0);
    }
    this.#textures.set(name, { handle, framebuffer, width, height });
    return width * height * BYTES_PER_TEXEL[format];
  }

  freeAll(): void {
    for (const name of this.#textures.keys()) this.set(name, null);
  }

  write(
    name: TextureName,
    texels: Texels,
    rowLength: number,
    { x, y, width, height }: Area,
    down: number,
  ): void {
    const gl = this.#gl;
    const type = texels instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE;
    this.bind(name, 0);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, rowLength);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      x,
      y + down,
      width,
      height,
      gl.RGBA,
      type,
      texels,
      4 * (y * rowLength + x),
    );
  }

  writeImage(name: TextureName, image: TexImageSource, area: Area, firstRow: number): void {
    const gl = this.#gl;
    const { x, y, width, height } = area;
    this.bind(name, 0);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, firstRow);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }

  /** Copies rows of a buffer to the same rows of a texture, without leaving the GPU. */
  copyRows(buffer: WebGLBuffer, name: TextureName, firstRow: number, rows: number): void {
    const gl = this.#gl;
    const { width } = this.#textures.get(name)!;
    const offset = firstRow * width * BYTES_PER_TEXEL.rgba32uint;
    this.bind(name, 0);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, buffer);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      firstRow,
      width,
      rows,
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
      offset,
    );
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  }

  bind(name: string, unit: number): void {
    this.#gl.activeTexture(this.#gl.TEXTURE0 + unit);
    this.#gl.bindTexture(
      this.#gl.TEXTURE_2D,
      (this.#textures.get(name) ?? this.#textures.get('blank')!).handle,
    );
  }

  /** Sends the next draws to a target. */
  drawTo(target: Target, clear: boolean): void {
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

  #setSampling(sampler: TextureSpec['sampler']): void {
    const gl = this.#gl;
    // A 32-bit texture that is set to filter reads as black, without any error.
    const filter = sampler === 'nearest' ? gl.NEAREST : gl.LINEAR;
    const wrap = sampler === 'tiled' ? gl.REPEAT : gl.CLAMP_TO_EDGE;
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
  }
}
