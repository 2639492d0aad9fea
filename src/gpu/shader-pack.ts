/**
 * Shaders as `npm run shaders` packs them. A shader is a delta-coded list of indices into the
 * declarations, one character to each. The renderer's own declarations are numbered first.
 */
export interface ShaderPack {
  declarations: string;
  /** WGSL by its name, and GLSL by its name with `.vert` or `.frag`. */
  shaders: Record<string, string>;
}

/** The character that parts a pack's declarations, and the code that stands for a step of 0. */
export const SEPARATOR = '$';
export const NO_STEP = 34;
/** Steps wrap here, so that one can lead backward. */
export const MAX_DECLARATIONS = 2048;
