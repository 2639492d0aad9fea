import type { BufferName } from '../backend.ts';
import { BODY, PARTICLE_WORDS } from '../frame/layout.ts';

const MOTE_BYTES = 4 * BODY.words;
const PARTICLE_BYTES = 4 * PARTICLE_WORDS;

interface Copy {
  buffer: WebGLBuffer;
  attributes: WebGLVertexArrayObject;
}

function makeCopy(gl: WebGL2RenderingContext, bytes: number): Copy {
  const buffer = gl.createBuffer();
  const attributes = gl.createVertexArray();
  gl.bindVertexArray(attributes);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.DYNAMIC_COPY);
  for (let texel = 0; texel < BODY.texels; texel++) {
    gl.vertexAttribIPointer(texel, 4, gl.UNSIGNED_INT, MOTE_BYTES, 16 * texel);
    gl.enableVertexAttribArray(texel);
  }
  gl.bindVertexArray(null);
  // Transform feedback cannot write to a buffer that is still bound here.
  gl.bindBuffer(gl.ARRAY_BUFFER, null);
  return { buffer, attributes };
}

/**
 * What transform feedback writes. Motes are there twice: a step reads one copy as attributes, and
 * writes the other. Other particles are read from `state`. Each method draws with the program in use.
 */
export class Buffers {
  readonly #gl: WebGL2RenderingContext;
  /** The first of each is the current one. */
  readonly #copies: Record<BufferName, Copy[]> = { particles: [], quads: [], motes: [] };

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  get(name: BufferName): WebGLBuffer {
    return this.#copies[name][0]!.buffer;
  }

  /** Returns the bytes that it now takes. */
  set(name: BufferName, bytes: number): number {
    const gl = this.#gl;
    for (const { buffer, attributes } of this.#copies[name]) {
      gl.deleteVertexArray(attributes);
      gl.deleteBuffer(buffer);
    }
    const length = bytes === 0 ? 0 : name === 'motes' ? 2 : 1;
    this.#copies[name] = Array.from({ length }, () => makeCopy(gl, bytes));
    return length * bytes;
  }

  writeSlots(name: BufferName, first: number, count: number): void {
    this.#capture(name, first, count, PARTICLE_BYTES);
  }

  stepMotes(count: number): void {
    this.#gl.bindVertexArray(this.#copies.motes.reverse()[1]!.attributes);
    this.#capture('motes', 0, count, MOTE_BYTES);
    this.#gl.bindVertexArray(null);
  }

  drawMotes(count: number): void {
    const gl = this.#gl;
    gl.bindVertexArray(this.#copies.motes[0]!.attributes);
    gl.drawArrays(gl.POINTS, 0, count);
    gl.bindVertexArray(null);
  }

  read(name: BufferName, length: number): ArrayBuffer {
    const gl = this.#gl;
    const bytes = new Uint8Array(length);
    gl.bindBuffer(gl.COPY_READ_BUFFER, this.get(name));
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, bytes);
    gl.bindBuffer(gl.COPY_READ_BUFFER, null);
    return bytes.buffer;
  }

  #capture(name: BufferName, first: number, count: number, stride: number): void {
    const gl = this.#gl;
    gl.enable(gl.RASTERIZER_DISCARD);
    // Feedback starts at the bound range's beginning, whatever vertex the draw starts from.
    gl.bindBufferRange(
      gl.TRANSFORM_FEEDBACK_BUFFER,
      0,
      this.get(name),
      first * stride,
      count * stride,
    );
    gl.beginTransformFeedback(gl.POINTS);
    gl.drawArrays(gl.POINTS, first, count);
    gl.endTransformFeedback();
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
    gl.disable(gl.RASTERIZER_DISCARD);
  }
}
