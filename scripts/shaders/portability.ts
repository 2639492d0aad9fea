// Rules for shaders that compile on most GPUs, and so would pass every test here, but fail on some.

/** Throws if linked WGSL, without its comments, uses a built-in function that some GPUs lack. */
export function checkBuiltIns(path: string, wgsl: string): void {
  const used = /\b(?:un)?pack2x16float\b/.exec(wgsl)?.[0];
  if (used)
    throw new Error(
      `${path} uses ${used}, which Firefox refuses on some GPUs. Use lib/packing.wgsl instead.`,
    );
}

/** Throws unless GLSL is in high precision throughout. */
export function checkPrecision(name: string, glsl: string): void {
  if (!glsl.includes('precision highp float;') || /\b(?:mediump|lowp)\b/.test(glsl))
    throw new Error(
      `${name} is not highp throughout. Mobile GPUs may give a lower precision only 16 bits, too few for positions and times.`,
    );
}
