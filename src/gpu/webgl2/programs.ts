// Shaders that share code are bundled side by side, since gzip looks back only 32 kB.
const SOURCES = {
  ...import.meta.glob<string>(['./{emit,step}.vert', './{points,resolve}.*'], {
    base: '../../../shaders/generated',
    eager: true,
    query: '?raw',
    import: 'default',
  }),
  ...import.meta.glob<string>(['./*', '!./{emit,step,points,resolve}.*'], {
    base: '../../../shaders/generated',
    eager: true,
    query: '?raw',
    import: 'default',
  }),
};

/** The fragment stage of a shader that only writes particles. */
const NO_FRAGMENTS = '#version 300 es\nvoid main() {}';

/** The shaders that write particles, and the outputs that hold them, in the buffer's order. */
const FEEDBACK_SHADERS = ['emit', 'step'];
const FEEDBACK_OUTPUTS = ['_vs2fs_location0', '_vs2fs_location1', '_vs2fs_location2'];

/** A linked program, and the name of the texture that it expects on each unit. */
export interface Program {
  handle: WebGLProgram;
  textures: string[];
}

function startLinking(gl: WebGL2RenderingContext, name: string): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, ending] of [
    [gl.VERTEX_SHADER, 'vert'],
    [gl.FRAGMENT_SHADER, 'frag'],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, SOURCES[`./${name}.${ending}`] ?? NO_FRAGMENTS);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  if (FEEDBACK_SHADERS.includes(name))
    gl.transformFeedbackVaryings(program, FEEDBACK_OUTPUTS, gl.INTERLEAVED_ATTRIBS);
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
  for (const index of indices.filter((i) => types[i] === gl.SAMPLER_2D)) {
    const texture = gl.getActiveUniform(handle, index)!.name;
    gl.uniform1i(gl.getUniformLocation(handle, texture), textures.push(texture) - 1);
  }
  return { handle, textures };
}

/** Every generated shader as a program, by name. Throws, with the driver's log, if one fails. */
export function linkPrograms(gl: WebGL2RenderingContext): Map<string, Program> {
  const names = Object.keys(SOURCES).flatMap((path) => /(\w+)\.vert$/.exec(path)?.[1] ?? []);
  // All are started before any is asked about, so that the driver can compile them side by side.
  const started = names.map((name) => [name, startLinking(gl, name)] as const);
  return new Map(started.map(([name, handle]) => [name, finishLinking(gl, name, handle)]));
}
