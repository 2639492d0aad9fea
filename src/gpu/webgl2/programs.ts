import type { Library } from '../library.ts';

/** The shaders that write particles, and how many of their outputs make one. */
const FEEDBACK: Record<string, number> = { emit: 3, step: 3, children: 3, billboards: 3, motes: 2 };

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

/** Generated shaders as programs, by name. Throws, with the driver's log, if one fails. */
export function linkPrograms(
  gl: WebGL2RenderingContext,
  library: Library,
  names: readonly string[],
): Map<string, Program> {
  // All are started before any is asked about, so that the driver can compile them side by side.
  const started = names.map((name) => [name, startLinking(gl, library, name)] as const);
  return new Map(started.map(([name, handle]) => [name, finishLinking(gl, name, handle)]));
}
