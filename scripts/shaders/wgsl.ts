import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { link } from 'wesl/core';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import { writeLayouts } from './layout.ts';

/** The folder of the hand-written WGSL. */
export const SHADERS = join(import.meta.dirname, '../../shaders');

/** The path of every WGSL file, from `SHADERS` and with forward slashes. */
function listShaders(): string[] {
  return readdirSync(SHADERS, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.wgsl'))
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}

/** A shader with just the imports that it uses. */
export interface Linked {
  /** `shaders` for the renderer's own, `variants` for those as features change them, or a feature's name. */
  pack: string;
  name: string;
  /** The back end that it is for, if it is not for both. */
  only?: 'webgpu' | 'webgl2';
  code: string;
  /** The number of each resource that it binds. */
  bindings: Record<string, number>;
}

async function linkShader(path: string, pack: string): Promise<Linked> {
  const FEATURES = pack !== 'shaders';
  const [folder, name] = path.split(/[/.]/).slice(-3);
  const weslSrc = Object.fromEntries(
    listShaders().map((each) => [`./${each}`, readFileSync(join(SHADERS, each), 'utf8')]),
  );
  weslSrc['./layouts.wgsl'] = writeLayouts(FEATURES);
  const { dest } = await link({ weslSrc, rootModuleName: `./${path}`, conditions: { FEATURES } });
  const code = dest.replaceAll(/\/\/.*/g, '').replaceAll(/\s*\n\s*/g, '\n');
  const resources = new WgslReflect(code).getBindGroups().flat();
  return {
    pack,
    name: name!,
    only: folder === 'webgpu' || folder === 'webgl2' ? folder : undefined,
    code,
    bindings: Object.fromEntries(resources.map(({ name, binding }) => [name, binding])),
  };
}

const withoutUniforms = ({ code }: Linked): string => code.replace(/struct Uniforms[^}]*/, '');

/** Every shader, with the renderer's own first. One that has `@if(FEATURES)` in it is linked both ways. */
export async function linkShaders(): Promise<Linked[]> {
  const paths = listShaders();
  const own = paths.filter((path) => /^(draw|webgpu|webgl2)\//.test(path));
  const core = await Promise.all(own.map((path) => linkShader(path, 'shaders')));
  const variants = await Promise.all(own.map((path) => linkShader(path, 'variants')));
  const features = await Promise.all(
    paths.flatMap((path) => {
      const pack = /^features\/(\w+)\//.exec(path)?.[1];
      return pack ? [linkShader(path, pack)] : [];
    }),
  );
  return [
    ...core,
    ...variants.filter((variant, i) => withoutUniforms(variant) !== withoutUniforms(core[i]!)),
    ...features,
  ];
}
