import { translate } from 'naga-wasm';
import { checkPrecision } from './portability.ts';
import type { Linked } from './wgsl.ts';

/** WGSL has no point size, so a shader that draws points puts it in the x of its first output. */
const FIXED_POINT_SIZE = /\n *gl_PointSize = 1\.0;/;

function withPointSize(glsl: string): string {
  if (!FIXED_POINT_SIZE.test(glsl))
    throw new Error('naga no longer writes gl_PointSize as expected.');
  return glsl
    .replace(FIXED_POINT_SIZE, '')
    .replaceAll(/\n( *)_vs2fs_location0 = .*;/g, '$&\n$1gl_PointSize = _vs2fs_location0.x;');
}

function translateStage(
  { name: shader, code, bindings }: Linked,
  stage: 'vertex' | 'fragment',
): string {
  const drawsPoints = stage === 'vertex' && shader.endsWith('points');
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
  checkPrecision(`The ${stage} stage of ${shader}`, glsl);
  // Each texture gets its WGSL name back, by which both back ends bind it.
  for (const [name, binding] of Object.entries(bindings)) {
    if (name !== 'uniforms')
      glsl = glsl.replaceAll(new RegExp(`_group_0_binding_${binding}_[vf]s`, 'g'), name);
  }
  return `${(drawsPoints ? withPointSize(glsl) : glsl).trimEnd()}\n`;
}

/** The name of a shader's files in `shaders/generated`, but for their endings. */
export const fileOf = ({ pack, name }: Linked): string =>
  pack === 'shaders' ? name : `${pack}.${name}`;

/** The GLSL of every shader that WebGL2 runs, by its file name in `shaders/generated`. Throws if any is not portable. */
export function generateGlsl(linked: readonly Linked[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const shader of linked.filter(({ only }) => only !== 'webgpu')) {
    const path = fileOf(shader);
    files.set(`${path}.vert`, translateStage(shader, 'vertex'));
    files.set(`${path}.frag`, translateStage(shader, 'fragment'));
  }
  return files;
}
