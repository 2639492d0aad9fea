import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { link } from 'wesl/core';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import { writeLayouts } from './layout.ts';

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
