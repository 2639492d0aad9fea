import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Plugin } from 'vite';
import { link } from 'wesl/core';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import { squeeze, squeezeGlsl } from './squeeze.ts';

/** The folder of the hand-written WGSL. */
export const SHADERS = join(import.meta.dirname, '../../shaders');

/** The path of every WGSL file, from `SHADERS` and with forward slashes. */
export function listShaders(): string[] {
  return readdirSync(SHADERS, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.wgsl'))
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}

/** One shader with just the imports that it uses, and the number of each resource that it binds. */
export async function linkShader(
  path: string,
): Promise<{ code: string; bindings: Record<string, number> }> {
  const weslSrc = Object.fromEntries(
    listShaders().map((each) => [`./${each}`, readFileSync(join(SHADERS, each), 'utf8')]),
  );
  const { dest } = await link({ weslSrc, rootModuleName: `./${path}` });
  const code = dest.replaceAll(/\/\/.*/g, '').replaceAll(/\s*\n\s*/g, '\n');
  const resources = new WgslReflect(code).getBindGroups().flat();
  return {
    code,
    bindings: Object.fromEntries(resources.map(({ name, binding }) => [name, binding])),
  };
}

/** Makes an import of a `.wgsl` file give what `linkShader` returns, and squeezes all shader text. */
export function wgsl(): Plugin {
  return {
    name: 'wgsl',
    enforce: 'pre',
    async load(id) {
      const glsl = /^(.*\.(?:vert|frag))\?raw$/.exec(id)?.[1];
      if (glsl) return `export default ${JSON.stringify(squeezeGlsl(readFileSync(glsl, 'utf8')))};`;
      if (!id.endsWith('.wgsl')) return null;
      for (const path of listShaders()) this.addWatchFile(join(SHADERS, path));
      const shader = await linkShader(relative(SHADERS, id).replaceAll('\\', '/'));
      return `export default ${JSON.stringify({ ...shader, code: squeeze(shader.code) })};`;
    },
  };
}
