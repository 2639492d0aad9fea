import { PARTICLE } from '../frame/layout.ts';
import type { ParticlePool } from '../particles/pool.ts';

const STRIDE = 4 * PARTICLE.words;

interface Copy {
  buffer: WebGLBuffer;
  attributes: WebGLVertexArrayObject;
}

function makeCopy(gl: WebGL2RenderingContext, capacity: number): Copy {
  const buffer = gl.createBuffer();
  const attributes = gl.createVertexArray();
  gl.bindVertexArray(attributes);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, capacity * STRIDE, gl.DYNAMIC_COPY);
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, STRIDE, 4 * PARTICLE.position);
  gl.vertexAttribPointer(1, 3, gl.FLOAT, false, STRIDE, 4 * PARTICLE.age);
  gl.vertexAttribIPointer(2, 1, gl.UNSIGNED_INT, STRIDE, 4 * PARTICLE.look);
  for (const location of [0, 1, 2]) gl.enableVertexAttribArray(location);
  gl.bindVertexArray(null);
  // Transform feedback cannot write to a buffer that is still bound here.
  gl.bindBuffer(gl.ARRAY_BUFFER, null);
  return { buffer, attributes };
}

/**
 * The pool, twice: a step reads one copy and writes the other. Only live slots are copied across,
 * which is enough, since a slot is always written by `emit` before it is live again.
 * Each method draws with the program that is in use, and returns its number of draw calls.
 */
export class ParticleBuffers {
  readonly bytes: number;
  readonly #gl: WebGL2RenderingContext;
  #current: Copy;
  #next: Copy;

  constructor(gl: WebGL2RenderingContext, capacity: number) {
    this.#gl = gl;
    this.#current = makeCopy(gl, capacity);
    this.#next = makeCopy(gl, capacity);
    this.bytes = 2 * capacity * STRIDE;
  }

  step(pool: ParticlePool): number {
    const read = this.#current;
    this.#current = this.#next;
    this.#next = read;
    return this.#capture(pool, 'live', read.attributes);
  }

  emit(pool: ParticlePool): number {
    return this.#capture(pool, 'born', null);
  }

  drawPoints(pool: ParticlePool): number {
    const gl = this.#gl;
    gl.bindVertexArray(this.#current.attributes);
    const drawCalls = pool.forEachRun('live', (first, count) =>
      gl.drawArrays(gl.POINTS, first, count),
    );
    gl.bindVertexArray(null);
    return drawCalls;
  }

  read(): ArrayBuffer {
    const gl = this.#gl;
    const bytes = new Uint8Array(this.bytes / 2);
    gl.bindBuffer(gl.COPY_READ_BUFFER, this.#current.buffer);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, bytes);
    gl.bindBuffer(gl.COPY_READ_BUFFER, null);
    return bytes.buffer;
  }

  /** Writes the vertex stage's outputs for a span of slots into the same slots of the current copy. */
  #capture(
    pool: ParticlePool,
    span: 'live' | 'born',
    attributes: WebGLVertexArrayObject | null,
  ): number {
    const gl = this.#gl;
    gl.bindVertexArray(attributes);
    gl.enable(gl.RASTERIZER_DISCARD);
    const drawCalls = pool.forEachRun(span, (first, count) => {
      // Feedback starts at the bound range's beginning, whatever vertex the draw starts from.
      gl.bindBufferRange(
        gl.TRANSFORM_FEEDBACK_BUFFER,
        0,
        this.#current.buffer,
        first * STRIDE,
        count * STRIDE,
      );
      gl.beginTransformFeedback(gl.POINTS);
      gl.drawArrays(gl.POINTS, first, count);
      gl.endTransformFeedback();
    });
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
    gl.disable(gl.RASTERIZER_DISCARD);
    gl.bindVertexArray(null);
    return drawCalls;
  }
}
