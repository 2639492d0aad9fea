import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { build, normalizePath, type Plugin } from 'vite';
import type { Atlas } from '../src/view/art/atlas.ts';

const ROOT = join(import.meta.dirname, '..');
const CACHE = join(ROOT, 'node_modules/.cache/starwake-atlas');
const MODULE = 'virtual:atlas';
/** Of 100. Sprites are painted at two to four times the size at which they are seen, which hides the loss. */
const QUALITY = 85;

/** The painters as one script that declares `art`, and the files that it was made from. */
async function bundlePainters(): Promise<{ code: string; moduleIds: string[] }> {
  const built = await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry: 'src/view/art/atlas.ts', name: 'art', formats: ['iife'] },
      rolldownOptions: { external: [/rapier/] },
    },
  });
  return [built].flat().flatMap((result) => ('output' in result ? [result.output[0]] : []))[0]!;
}

/** Runs the painters on Skia, which is also Chromium's canvas, and keeps the result in a folder. */
async function bakeInto(folder: string, code: string): Promise<void> {
  const { Canvas, ImageData, Path2D } = await import('@napi-rs/canvas');
  const globals = { OffscreenCanvas: Canvas, ImageData, Path2D };
  const bake = compileFunction(`${code}\nreturn art.bakeAtlas();`, Object.keys(globals));
  const { image, sprites } = bake(...Object.values(globals)) as Atlas<
    InstanceType<typeof ImageData>
  >;
  const canvas = new Canvas(image.width, image.height);
  canvas.getContext('2d').putImageData(image, 0, 0);
  const webp = await canvas.encode('webp', QUALITY);

  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'sprites.json'), JSON.stringify(sprites));
  // The image appears last and whole, so an interrupted bake is never taken for a finished one.
  writeFileSync(join(folder, 'partial'), webp);
  renameSync(join(folder, 'partial'), join(folder, 'atlas.webp'));
}

/** Paints the game's sprites when it is built, and provides them as the module `virtual:atlas`. */
export function bakedAtlas(): Plugin {
  return {
    name: 'baked-atlas',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const { code, moduleIds } = await bundlePainters();
      for (const file of moduleIds.filter((path) => existsSync(path))) this.addWatchFile(file);
      const folder = join(
        CACHE,
        createHash('sha256')
          .update(code + QUALITY)
          .digest('hex'),
      );
      const image = normalizePath(join(folder, 'atlas.webp'));
      if (!existsSync(image)) await bakeInto(folder, code);
      return `export { default as url } from ${JSON.stringify(`${image}?url`)};
export const sprites = ${readFileSync(join(folder, 'sprites.json'), 'utf8')};`;
    },
  };
}
