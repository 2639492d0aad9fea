import { translate } from 'naga-wasm';
import { linkShader, listShaders } from './wgsl.ts';

/** WGSL has no point size, so a shader that draws points puts it in the x of its first output. */
const FIXED_POINT_SIZE = /\n *gl_PointSize = 1\.0;/;

function withPointSize(glsl: string): string {
  if (!FIXED_POINT_SIZE.test(glsl))
    throw new Error('naga no longer writes gl_PointSize as expected.');
  return glsl
    .replace(FIXED_POINT_SIZE, '')
    .replaceAll(/\n( *)_vs2fs_location0 = .*;/g, '$&\n$1gl_PointSize = _vs2fs_location0.x;');
}

async function translateStage(path: string, stage: 'vertex' | 'fragment'): Promise<string> {
  const { code, bindings } = await linkShader(path);
  const drawsPoints = stage === 'vertex' && path.endsWith('points.wgsl');
  let glsl = translate({
    from: 'wgsl',
    to: 'glsl',
    source: code,
    options: {
      version: '300 es',
      stage,
      entryPoint: stage,
      // Clip space is left alone; `targetUv` in the shaders accounts for GL's upside-down targets.
      flags: { adjustCoordinateSpace: false, forcePointSize: drawsPoints },
    },
  });
  // Each texture gets its WGSL name back, by which both back ends bind it.
  for (const [name, binding] of Object.entries(bindings)) {
    if (name !== 'uniforms')
      glsl = glsl.replaceAll(new RegExp(`_group_0_binding_${binding}_[vf]s`, 'g'), name);
  }
  return `${(drawsPoints ? withPointSize(glsl) : glsl).trimEnd()}\n`;
}

/** The GLSL of every shader that WebGL2 runs, by its file name in `shaders/generated`. */
export async function generateGlsl(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const path of listShaders()) {
    const name = /^(?:draw|webgl2)\/(\w+)\.wgsl$/.exec(path)?.[1];
    if (!name) continue;
    files.set(`${name}.vert`, await translateStage(path, 'vertex'));
    files.set(`${name}.frag`, await translateStage(path, 'fragment'));
  }
  return files;
}
