import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { link } from 'wesl/core';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import { writeLayouts } from './layout.ts';
import { checkBuiltIns } from './portability.ts';

/** The folder of the hand-written WGSL. */
export const SHADERS = join(import.meta.dirname, '../../shaders');

/** The text of WGSL files, by their paths from `SHADERS`, with forward slashes. */
type Sources = Readonly<Record<string, string>>;

function readSources(): Sources {
  const paths = readdirSync(SHADERS, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.wgsl'))
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(SHADERS, path), 'utf8')]));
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

async function linkShader(sources: Sources, path: string, pack: string): Promise<Linked> {
  const FEATURES = pack !== 'shaders';
  const [folder, name] = path.split(/[/.]/).slice(-3);
  const weslSrc = Object.fromEntries(
    Object.entries(sources).map(([each, text]) => [`./${each}`, text]),
  );
  weslSrc['./layouts.wgsl'] = writeLayouts(FEATURES);
  const { dest } = await link({ weslSrc, rootModuleName: `./${path}`, conditions: { FEATURES } });
  const code = dest.replaceAll(/\/\/.*/g, '').replaceAll(/\s*\n\s*/g, '\n');
  checkBuiltIns(path, code);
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

/**
 * Every shader, with the renderer's own first. One that has `@if(FEATURES)` in it is linked both
 * ways. Throws if any is not portable.
 */
export async function linkShaders(sources = readSources()): Promise<Linked[]> {
  const paths = Object.keys(sources);
  const own = paths.filter((path) => /^(draw|webgpu|webgl2)\//.test(path));
  const core = await Promise.all(own.map((path) => linkShader(sources, path, 'shaders')));
  const variants = await Promise.all(own.map((path) => linkShader(sources, path, 'variants')));
  const features = await Promise.all(
    paths.flatMap((path) => {
      const pack = /^features\/(\w+)\//.exec(path)?.[1];
      return pack ? [linkShader(sources, path, pack)] : [];
    }),
  );
  return [
    ...core,
    ...variants.filter((variant, i) => withoutUniforms(variant) !== withoutUniforms(core[i]!)),
    ...features,
  ];
}
