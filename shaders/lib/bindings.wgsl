// Every resource that more than one shader binds. The back ends supply them by these names.

// One of the three ranges of the particle pool. Its spans are offsets into it, and wrap at `size`.
struct Range {
  base: u32,
  size: u32,
  // Every slot outside this span is dead. It includes the newborn.
  liveStart: u32,
  liveCount: u32,
  // The slots to fill this frame, and the burst records that say how.
  bornStart: u32,
  bornCount: u32,
  firstBurst: u32,
  burstCount: u32,
}

// A row of the table of particle kinds; `ParticleKind` documents the fields.
struct Kind {
  hotColor: vec3f,
  hotShare: f32,
  coldColor: vec3f,
  fade: f32,
  life: f32,
  lifeSpread: f32,
  speed: f32,
  speedSpread: f32,
  drag: f32,
  response: f32,
  flow: f32,
  ragged: f32,
  radius: f32,
  brightness: f32,
  streak: f32,
  fadeIn: f32,
  stir: f32,
  sparkle: f32,
}

// Lengths are in world units, and positions are relative to the camera.
struct Uniforms {
  viewHalf: vec2f,
  // The box that the motes fill and the force texture covers.
  boxHalf: vec2f,
  cameraShift: vec2f,
  // Where the camera is in the tiles of the dust field and of the two nebula layers, as uv.
  dustOffset: vec2f,
  skyOffset: vec4f,
  // The particle light's size in pixels, and its pixels per world unit.
  lightSize: vec2f,
  lightScale: f32,
  // The width of a pixel of the picture.
  pixel: f32,
  dt: f32,
  time: f32,
  // The way that a render target's v runs with clip-space y: -1 on WebGPU, 1 on WebGL2.
  textureUp: f32,
  seed: f32,
  moteColorA: vec3f,
  moteKind: f32,
  moteColorB: vec3f,
  filaments: f32,
  nebulaColorA: vec3f,
  haze: f32,
  nebulaColorB: vec3f,
  vignette: f32,
  spaceColor: vec3f,
  invert: f32,
  edgeGlow: vec3f,
  // 1 on a frame in which every mote is to be born afresh.
  reseed: f32,
  nebulaRim: vec3f,
  wisps: f32,
  // The two rows of the map from the view to the nebula's tile.
  skyAxes: vec4f,
  // The cells, curl, facets and threads of `DustPattern`, and its lean.
  dustShape: vec4f,
  dustLean: vec2f,
  compression: f32,
  bloom: f32,
  // In texels.
  atlasWidth: f32,
  // Where the image and each halving of it lie in the atlas's texture: an offset and a size, as uv.
  atlasLevels: array<vec4f, 4>,
  ranges: array<Range, 3>,
  // A copy of the motes' row: at a fixed place, it is read once for all the threads.
  mote: Kind,
  kinds: array<Kind, 32>,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var clamped: sampler;
@group(0) @binding(2) var tiled: sampler;
@group(0) @binding(3) var records: texture_2d<f32>;
@group(0) @binding(4) var atlas: texture_2d<f32>;
@group(0) @binding(5) var sky: texture_2d<f32>;
@group(0) @binding(6) var dust: texture_2d<f32>;
@group(0) @binding(7) var forces: texture_2d<f32>;
@group(0) @binding(8) var scene: texture_2d<f32>;
// Whichever target the pass list names as this draw's input.
@group(0) @binding(9) var source: texture_2d<f32>;
