import type { Backend } from './backend.ts';
import type { Feature } from './feature.ts';
import { CORE } from './generated/shaders.ts';
import { type Format, RESOURCES, type Resource } from './picture/resources.ts';
import { MAX_DECLARATIONS, NO_STEP, SEPARATOR, type ShaderPack } from './shader-pack.ts';

/** The shaders and the textures that a back end knows of: the renderer's, and then its features'. */
export class Library {
  readonly textures: Record<string, Resource> = { ...RESOURCES };
  readonly #packs = new Map<string, ShaderPack>();

  /** Whether `rg11b10ufloat` can be drawn into. */
  hasPackedFloats = false;

  constructor() {
    this.add(CORE);
  }

  /** Takes on a pack, and returns the names of the shaders that this changes. */
  add(pack: ShaderPack): string[] {
    const names = Object.keys(pack.shaders).filter((name) => this.#packs.get(name) !== pack);
    for (const name of names) this.#packs.set(name, pack);
    return names;
  }

  /** The format that a texture has on this GPU. */
  formatOf(name: string): Format {
    const { format } = this.textures[name]!;
    return format === 'rg11b10ufloat' && !this.hasPackedFloats ? 'rgba16float' : format;
  }

  /** A shader's text. */
  sourceOf(name: string): string {
    const pack = this.#packs.get(name)!;
    const declarations = (CORE.declarations + SEPARATOR + pack.declarations).split(SEPARATOR);
    let at = 0;
    return pack.shaders[name]!.replaceAll(
      /[^]/g,
      (step) => declarations[(at += step.charCodeAt(0) - NO_STEP) % MAX_DECLARATIONS]!,
    );
  }
}

/** Teaches a back end the shaders and textures of some features. */
export function install(gpu: Backend, features: readonly Feature[]): void {
  for (const { shaders, textures } of features) {
    Object.assign(gpu.library.textures, textures);
    for (const name of shaders.flatMap((pack) => gpu.library.add(pack))) gpu.forget(name);
  }
}
