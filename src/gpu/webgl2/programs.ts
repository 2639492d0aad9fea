import { nextTask } from '../deadline.ts';
import type { Library } from '../library.ts';

/** The shaders that write particles, and how many of their outputs make one. */
const FEEDBACK: Record<string, number> = { emit: 3, step: 3, children: 3, billboards: 3, motes: 2 };

/** Each question about a program waits for the GPU's process, so they are spread over several tasks. */
const PROGRAMS_A_TASK = 8;

/** A linked program, and the name of the texture that it expects on each unit. */
export interface Program {
  handle: WebGLProgram;
  textures: string[];
}

function startLinking(gl: WebGL2RenderingContext, library: Library, name: string): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, ending] of [
    [gl.VERTEX_SHADER, 'vert'],
    [gl.FRAGMENT_SHADER, 'frag'],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, library.sourceOf(`${name}.${ending}`));
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  const outputs = Array.from({ length: FEEDBACK[name] ?? 0 }, (_, i) => `varying${i}`);
  if (outputs.length > 0) gl.transformFeedbackVaryings(program, outputs, gl.INTERLEAVED_ATTRIBS);
  gl.linkProgram(program);
  return program;
}

function finishLinking(gl: WebGL2RenderingContext, name: string, handle: WebGLProgram): Program {
  if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) {
    const logs = (gl.getAttachedShaders(handle) ?? []).map((shader) => gl.getShaderInfoLog(shader));
    throw new Error(
      `the ${name} shader did not compile: ${gl.getProgramInfoLog(handle)} ${logs.join(' ')}`,
    );
  }
  // Every uniform block is left at binding 0, where the one block of uniforms is.
  gl.useProgram(handle);
  const textures: string[] = [];
  const indices = Array.from(
    { length: gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) as number },
    (_, i) => i,
  );
  const types = gl.getActiveUniforms(handle, indices, gl.UNIFORM_TYPE) as number[];
  const samplers: number[] = [gl.SAMPLER_2D, gl.UNSIGNED_INT_SAMPLER_2D];
  for (const index of indices.filter((i) => samplers.includes(types[i]!))) {
    const texture = gl.getActiveUniform(handle, index)!.name;
    gl.uniform1i(gl.getUniformLocation(handle, texture), textures.push(texture) - 1);
  }
  return { handle, textures };
}

/** Waits, without holding up the page, until asking about these programs would not. */
async function untilLinked(gl: WebGL2RenderingContext, handles: WebGLProgram[]): Promise<void> {
  const parallel = gl.getExtension('KHR_parallel_shader_compile');
  // Without the extension, the GPU's process links in order, and so has done when it reaches the fence.
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)!;
  gl.flush();
  const isLinked = (handle: WebGLProgram): boolean =>
    !parallel || gl.getProgramParameter(handle, parallel.COMPLETION_STATUS_KHR);
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED || !handles.every(isLinked))
    await nextTask();
  gl.deleteSync(fence);
}

/** A generated shader as a program. It holds up the page, and throws with the driver's log if it fails. */
export function linkProgram(gl: WebGL2RenderingContext, library: Library, name: string): Program {
  return finishLinking(gl, name, startLinking(gl, library, name));
}

/** The same for many, side by side and in the background. */
export async function linkPrograms(
  gl: WebGL2RenderingContext,
  library: Library,
  names: readonly string[],
): Promise<[string, Program][]> {
  const handles = names.map((name) => startLinking(gl, library, name));
  await untilLinked(gl, handles);
  const programs: [string, Program][] = [];
  for (const [i, name] of names.entries()) {
    if (i % PROGRAMS_A_TASK === PROGRAMS_A_TASK - 1) await nextTask();
    programs.push([name, finishLinking(gl, name, handles[i]!)]);
  }
  return programs;
}
