// Every resource that more than one shader binds. The back ends supply them by these names, and
// `gpu/picture/resources.ts` describes them.

import package::layouts::Uniforms;

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var clamped: sampler;
@group(0) @binding(2) var tiled: sampler;
@group(0) @binding(3) var records: texture_2d<f32>;
// The page that this draw's images are on, and the sampler that it asks for.
@group(0) @binding(4) var atlas: texture_2d<f32>;
@group(0) @binding(12) var paged: sampler;
@group(0) @binding(5) var sky: texture_2d<f32>;
@group(0) @binding(6) var dust: texture_2d<f32>;
@group(0) @binding(7) var forces: texture_2d<f32>;
@group(0) @binding(8) var scene: texture_2d<f32>;
// Whichever target the pass list names as this draw's input.
@group(0) @binding(9) var source: texture_2d<f32>;
@group(0) @binding(13) var tables: texture_2d<f32>;
@group(0) @binding(14) var plan: texture_2d<f32>;
@group(0) @binding(15) var state: texture_2d<u32>;
@group(0) @binding(16) var billboards: texture_2d<u32>;
