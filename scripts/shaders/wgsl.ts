import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { spglslAngleCompile, SpglslAngleCompileError } from 'spglsl';
import type { Plugin } from 'vite';
import { link } from 'wesl/core';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import { writeLayouts } from './layout.ts';

// Imported, shaderkit would bring its sources as its types, and they do not pass our type check.
const require = createRequire(import.meta.url);
const { minify } = require('shaderkit') as { minify: (code: string) => string };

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
  weslSrc['./layouts.wgsl'] = writeLayouts();
  const { dest } = await link({ weslSrc, rootModuleName: `./${path}` });
  const code = dest.replaceAll(/\/\/.*/g, '').replaceAll(/\s*\n\s*/g, '\n');
  const resources = new WgslReflect(code).getBindGroups().flat();
  return {
    code,
    bindings: Object.fromEntries(resources.map(({ name, binding }) => [name, binding])),
  };
}

/** Its uniforms and varyings keep their names. Throws if it does not compile. */
async function minifyGlsl(path: string): Promise<string> {
  const result = await spglslAngleCompile({
    mainFilePath: path,
    mainSourceCode: readFileSync(path, 'utf8'),
    compileMode: 'Optimize',
    minify: true,
    mangle: true,
  });
  if (!result.valid) throw new SpglslAngleCompileError(result);
  return result.output!;
}

/** Makes an import of a `.wgsl` file give what `linkShader` returns, and minifies all shader text. */
export function wgsl(): Plugin {
  return {
    name: 'wgsl',
    enforce: 'pre',
    async load(id) {
      const glsl = /^(.*\.(?:vert|frag))\?raw$/.exec(id)?.[1];
      if (glsl) return `export default ${JSON.stringify(await minifyGlsl(glsl))};`;
      if (!id.endsWith('.wgsl')) return null;
      for (const path of listShaders()) this.addWatchFile(join(SHADERS, path));
      const shader = await linkShader(relative(SHADERS, id).replaceAll('\\', '/'));
      // WGSL keeps its names: they repeat from shader to shader, so renaming them gzips worse.
      return `export default ${JSON.stringify({ ...shader, code: minify(shader.code) })};`;
    },
  };
}
