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
import { MAX_PAGES, UNIFORM_WORDS } from '../frame/layout.ts';
import type { Area, Size } from '../images/sheet.ts';
import { Library } from '../library.ts';
import { BLENDS, type Draw, type Target } from '../picture/passes.ts';
import type { TextureName, TextureSpec } from '../picture/resources.ts';
import { Buffers } from './buffers.ts';
import { linkProgram, linkPrograms, type Program } from './programs.ts';
import { Textures } from './textures.ts';
import { WebGl2Timer } from './timer.ts';

/** None of these is of any use here, and together they cost a weak GPU nearly half its frame rate. */
const CONTEXT: WebGLContextAttributes = {
  antialias: false,
  depth: false,
  stencil: false,
  powerPreference: 'high-performance',
};

const FACTORS = {
  one: 'ONE',
  dst: 'DST_COLOR',
  'one-minus-src': 'ONE_MINUS_SRC_COLOR',
  'one-minus-src-alpha': 'ONE_MINUS_SRC_ALPHA',
} as const;

const PARTICLE_PROGRAMS = [
  'emit',
  'step',
  'children',
  'billboards',
  'motes',
  'points',
  'mote_points',
];

const PAGE_NAMES = Array.from({ length: MAX_PAGES }, (_, number) => `page ${number}`);

interface ProvokingVertex {
  FIRST_VERTEX_CONVENTION_WEBGL: GLenum;
  provokingVertexWEBGL(convention: GLenum): void;
}

/** Draws with the translated shaders, and runs the particles under transform feedback. */
export class WebGl2Backend implements Backend {
  readonly dots = 'points';
  readonly textureUp = 1;
  /** GL states no limit. This is what WebGPU promises. */
  readonly maxBufferBytes = 2 ** 28;
  readonly library = new Library();
  readonly adapter: string;
  readonly maxTextureSide: number;
  readonly hasHdr: boolean;
  readonly timer: WebGl2Timer;
  readonly #gl: WebGL2RenderingContext;
  readonly #events: BackendEvents;
  readonly #programs = new Map<string, Program>();
  readonly #textures: Textures;
  readonly #inFlight: { fence: WebGLSync; finished: () => void }[] = [];
  readonly #alive = new AbortController();
  readonly #buffers: Buffers;
  /** Asking for errors waits for the GPU, so it is done only after a frame that used new textures. */
  #isUnchecked = true;

  constructor(
    canvas: HTMLCanvasElement | OffscreenCanvas,
    transparent: boolean,
    events: BackendEvents,
  ) {
    const gl = canvas.getContext('webgl2', {
      ...CONTEXT,
      alpha: transparent,
    }) as WebGL2RenderingContext | null;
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
    this.library.hasPackedFloats = gl.getExtension('EXT_color_buffer_float') !== null;
    this.hasHdr =
      this.library.hasPackedFloats || gl.getExtension('EXT_color_buffer_half_float') !== null;
    this.timer = new WebGl2Timer(gl);
    // It is on unless turned off, and WebGPU has none.
    gl.disable(gl.DITHER);
    // Under ANGLE, GL's own convention costs flat outputs a geometry shader or a dispatch for each draw.
    const provoking = gl.getExtension('WEBGL_provoking_vertex') as ProvokingVertex | null;
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    this.#buffers = new Buffers(gl);
    this.#textures = new Textures(gl);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, 4 * UNIFORM_WORDS, gl.DYNAMIC_DRAW);
    canvas.addEventListener('webglcontextlost', () => events.lost('the WebGL2 context was lost'), {
      signal: this.#alive.signal,
    });
  }

  forget(shader: string): void {
    this.#programs.delete(shader.replace('.vert', ''));
  }

  compile(draws: readonly Draw[]): Promise<void> {
    return this.link([...PARTICLE_PROGRAMS, ...draws.map(({ shader }) => shader)]);
  }

  /** Links those of these programs that are missing, in the background. */
  async link(names: readonly string[]): Promise<void> {
    const missing = [...new Set(names)].filter((name) => !this.#programs.has(name));
    for (const [name, program] of await linkPrograms(this.#gl, this.library, missing))
      this.#programs.set(name, program);
  }

  setTexture(name: TextureName, spec: TextureSpec | null): number {
    this.#isUnchecked = true;
    return this.#textures.set(name, spec);
  }

  writeTexture(name: TextureName, texels: Texels, width: number, area: Area, down = 0): void {
    this.#textures.write(name, texels, width, area, down);
  }

  writeImage(name: TextureName, image: TexImageSource, area: Area, firstRow: number): void {
    this.#textures.writeImage(name, image, area, firstRow);
  }

  setBuffer(name: BufferName, bytes: number): number {
    this.#isUnchecked = true;
    return this.#buffers.set(name, bytes);
  }

  setIndices(indices: Uint32Array<ArrayBuffer>): void {
    this.#gl.bufferData(this.#gl.ELEMENT_ARRAY_BUFFER, indices, this.#gl.STATIC_DRAW);
  }

  freeAll(): void {
    this.#textures.freeAll();
    for (const name of ['particles', 'quads', 'motes'] as const) this.#buffers.set(name, 0);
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

  nudge(): void {
    // Fences are polled.
  }

  beginFrame(uniforms: Float32Array<ArrayBuffer>, timesPasses: boolean): void {
    this.#gl.bufferSubData(this.#gl.UNIFORM_BUFFER, 0, uniforms);
    this.timer.beginFrame(timesPasses);
  }

  beginPass(name: string): void {
    this.timer.beginPass(name);
  }

  draw(
    { shader, target, blend, source }: Draw,
    first: number,
    quads: number,
    clear: boolean,
    page: number,
  ): void {
    this.#textures.drawTo(target, clear);
    this.#use(shader, blend, source, page);
    const gl = this.#gl;
    if (quads === 0) gl.drawArrays(gl.TRIANGLES, 0, 3);
    else gl.drawElements(gl.TRIANGLES, 6 * quads, gl.UNSIGNED_INT, 24 * first);
  }

  runKernel(kernel: Kernel, output: Mirrored, first: number, count: number): number {
    this.#useForFeedback(kernel);
    this.#buffers.writeSlots(output, first, count);
    return 1;
  }

  mirror(name: Mirrored, firstRow: number, rows: number): void {
    this.#textures.copyRows(this.#buffers.get(name), MIRRORS[name], firstRow, rows);
  }

  stepMotes(count: number): number {
    if (count === 0) return 0;
    this.#useForFeedback('motes');
    this.#buffers.stepMotes(count);
    return 1;
  }

  drawDots(target: Target, dots: number, motes: number, clear: boolean): number {
    const blend = target === 'light' ? 'add' : 'over';
    this.#textures.drawTo(target, clear);
    if (dots > 0) {
      this.#use('points', blend);
      this.#gl.drawArrays(this.#gl.POINTS, 0, dots);
    }
    if (motes > 0) {
      this.#use('mote_points', blend);
      this.#buffers.drawMotes(motes);
    }
    return Math.sign(dots) + Math.sign(motes);
  }

  clear(target: Target): void {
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

  async readBuffer(name: BufferName, bytes: number): Promise<ArrayBuffer> {
    this.#checkForErrors();
    return this.#buffers.read(name, bytes);
  }

  destroy(): void {
    this.#alive.abort();
    // This frees every object at once, and the browser's limit on contexts counts it as gone.
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  #use(shader: string, blend: Draw['blend'], source = 'blank', page = 0): void {
    const gl = this.#gl;
    // A lost context links nothing, and reports its loss by itself.
    if (!this.#programs.has(shader) && gl.isContextLost()) return;
    if (!this.#programs.has(shader))
      this.#programs.set(shader, linkProgram(gl, this.library, shader));
    const { handle, textures } = this.#programs.get(shader)!;
    gl.useProgram(handle);
    for (let unit = 0; unit < textures.length; unit++) {
      const name = textures[unit]!;
      this.#textures.bind(
        name === 'source' ? source : name === 'atlas' ? PAGE_NAMES[page]! : name,
        unit,
      );
    }
    const factors = BLENDS[blend];
    if (!factors) return gl.disable(gl.BLEND);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl[FACTORS[factors[0]]], gl[FACTORS[factors[1]]]);
  }

  #useForFeedback(shader: string): void {
    // Nothing is drawn, but GL still refuses to sample the forces while they are the target.
    this.#textures.drawTo('screen', false);
    this.#use(shader, 'replace');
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
