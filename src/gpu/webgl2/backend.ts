import type { Backend, BackendEvents, FrameCallbacks } from '../backend.ts';
import { RECORD_WORDS, RECORDS_PER_ROW, UNIFORMS } from '../frame/layout.ts';
import type { RecordList } from '../frame/record-list.ts';
import type { ParticlePool } from '../particles/pool.ts';
import type { Draw, ParticleStage } from '../picture/passes.ts';
import type { Size, TextureName, TextureSpec } from '../picture/targets.ts';
import { ParticleBuffers } from './particle-buffers.ts';
import { linkPrograms, type Program } from './programs.ts';
import { Textures } from './textures.ts';
import { WebGl2Timer } from './timer.ts';

/** None of these is of any use here, and together they cost a weak GPU nearly half its frame rate. */
const CONTEXT: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  stencil: false,
  powerPreference: 'high-performance',
};

/** GL states no limit on a buffer. This many fill the 256 MiB that WebGPU promises for one. */
const MAX_PARTICLES = 2 ** 23;

/** Draws with the translated shaders, and runs the particles under transform feedback. */
export class WebGl2Backend implements Backend {
  readonly particles = 'points';
  readonly textureUp = 1;
  readonly maxParticles = MAX_PARTICLES;
  readonly adapter: string;
  readonly maxTextureSide: number;
  readonly hasHdr: boolean;
  readonly timer: WebGl2Timer;
  readonly #gl: WebGL2RenderingContext;
  readonly #events: BackendEvents;
  readonly #programs: Map<string, Program>;
  readonly #textures: Textures;
  readonly #inFlight: { fence: WebGLSync; finished: () => void }[] = [];
  readonly #alive = new AbortController();
  #pool!: ParticleBuffers;
  /** Asking for errors waits for the GPU, so it is done only after a frame that used new textures. */
  #isUnchecked = true;

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, events: BackendEvents) {
    const gl = canvas.getContext('webgl2', CONTEXT) as WebGL2RenderingContext | null;
    if (!gl) throw new Error('this browser gave no WebGL2 context');
    if (gl.isContextLost()) throw new Error('the WebGL2 context arrived lost');
    this.#gl = gl;
    this.#events = events;
    const unmasked = gl.getExtension('WEBGL_debug_renderer_info');
    this.adapter = String(gl.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    this.maxTextureSide = Math.min(
      gl.getParameter(gl.MAX_TEXTURE_SIZE) as number,
      gl.getParameter(gl.MAX_RENDERBUFFER_SIZE) as number,
      ...((gl.getParameter(gl.MAX_VIEWPORT_DIMS) as Int32Array | null) ?? []),
    );
    this.hasHdr =
      (gl.getExtension('EXT_color_buffer_float') ??
        gl.getExtension('EXT_color_buffer_half_float')) !== null;
    this.timer = new WebGl2Timer(gl);
    // It is on unless turned off, and WebGPU has none.
    gl.disable(gl.DITHER);
    this.#programs = linkPrograms(gl);
    this.#textures = new Textures(gl);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, 4 * UNIFORMS.words, gl.DYNAMIC_DRAW);
    canvas.addEventListener('webglcontextlost', () => events.lost('the WebGL2 context was lost'), {
      signal: this.#alive.signal,
    });
  }

  setTexture(name: TextureName, spec: TextureSpec | null): number {
    this.#isUnchecked = true;
    return this.#textures.set(name, spec);
  }

  setParticleCapacity(capacity: number): number {
    this.#pool = new ParticleBuffers(this.#gl, capacity);
    return this.#pool.bytes;
  }

  setScreenSize({ width, height }: Size): void {
    this.#gl.canvas.width = width;
    this.#gl.canvas.height = height;
  }

  async hasMemoryFor(allocate: () => void): Promise<boolean> {
    allocate();
    // Some browsers answer a failed allocation by taking the context away.
    return this.#checkForErrors() !== this.#gl.OUT_OF_MEMORY && !this.#gl.isContextLost();
  }

  poll(): void {
    const gl = this.#gl;
    while (
      this.#inFlight[0] &&
      gl.getSyncParameter(this.#inFlight[0].fence, gl.SYNC_STATUS) === gl.SIGNALED
    ) {
      const { fence, finished } = this.#inFlight.shift()!;
      gl.deleteSync(fence);
      finished();
    }
    this.timer.poll();
  }

  beginFrame(uniforms: Float32Array<ArrayBuffer>): void {
    this.#gl.bufferSubData(this.#gl.UNIFORM_BUFFER, 0, uniforms);
    this.timer.beginFrame();
  }

  uploadRecords({ first, count, words }: RecordList): void {
    const gl = this.#gl;
    const texels = (Math.min(count, RECORDS_PER_ROW) * RECORD_WORDS) / 4;
    const rows = Math.ceil(count / RECORDS_PER_ROW);
    this.#textures.bind('records', 0);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      first / RECORDS_PER_ROW,
      texels,
      rows,
      gl.RGBA,
      gl.FLOAT,
      words,
    );
  }

  beginPass(name: string): void {
    this.timer.beginPass(name);
  }

  draw(
    { shader, target, blend, source }: Draw,
    first: number,
    vertices: number,
    clear: boolean,
  ): void {
    this.#textures.drawTo(target, clear);
    this.#use(shader, blend, source);
    this.#gl.drawArrays(this.#gl.TRIANGLES, first, vertices);
  }

  runParticles(stage: ParticleStage, pool: ParticlePool): number {
    if (stage === 'light' || stage === 'screen') {
      this.#textures.drawTo(stage, stage === 'light');
      this.#use('points', stage === 'light' ? 'add' : 'over');
      return this.#pool.drawPoints(pool);
    }
    // Nothing is drawn, but GL still refuses to sample the forces while they are the target.
    this.#textures.drawTo('screen', false);
    this.#use(stage, 'replace');
    return this.#pool[stage](pool);
  }

  clear(target: Draw['target']): void {
    this.#textures.drawTo(target, true);
  }

  endPass(): void {
    this.timer.endPass();
  }

  endFrame({ finished, timed }: FrameCallbacks): void {
    const gl = this.#gl;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence) this.#inFlight.push({ fence, finished });
    this.timer.endFrame(timed);
    gl.flush();
    if (this.#isUnchecked) this.#checkForErrors();
  }

  async readParticles(): Promise<ArrayBuffer> {
    this.#checkForErrors();
    return this.#pool.read();
  }

  destroy(): void {
    this.#alive.abort();
    // This frees every object at once, and the browser's limit on contexts counts it as gone.
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  #use(shader: string, blend: Draw['blend'], source?: string): void {
    const gl = this.#gl;
    const { handle, textures } = this.#programs.get(shader)!;
    gl.useProgram(handle);
    for (let unit = 0; unit < textures.length; unit++)
      this.#textures.bind(textures[unit] === 'source' ? source! : textures[unit]!, unit);
    if (blend === 'replace') return gl.disable(gl.BLEND);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, blend === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
  }

  #checkForErrors(): GLenum {
    const gl = this.#gl;
    this.#isUnchecked = false;
    const code = gl.getError();
    if (code !== gl.NO_ERROR && !gl.isContextLost())
      this.#events.error(`WebGL2 error 0x${code.toString(16)}`);
    return code;
  }
}
