// The fluid's staggered grid. Its rows run down the world on both back ends, and a cell holds the
// velocities across its left and its top side.

import package::lib::bindings::uniforms;

// Before projection: the two velocities, the rate of swelling, and 1 or more in an obstacle.
@group(0) @binding(18) var stirred: texture_2d<f32>;
// The pressure, the outflow that it must undo, 1 unless in an obstacle, and the curl. All are speeds.
@group(0) @binding(19) var pressure: texture_2d<f32>;
// After projection: the two velocities, and the rate of swelling.
@group(0) @binding(20) var faces: texture_2d<f32>;

const RIGHT = vec2i(1, 0);
const DOWN = vec2i(0, 1);
// Far inside what half-floats hold.
const MAX_SPEED = 2000.0;
// A blast's swelling falls by a factor of e in so many seconds.
const SWELL_TIME = 0.16;

fn gridSize() -> vec2i {
  return vec2i(2.0 * uniforms.fluidHalf / uniforms.fluidCell + 0.5);
}

// The nearest cell on the grid.
fn onGrid(cell: vec2i) -> vec2i {
  return clamp(cell, vec2i(0), gridSize() - 1);
}

// A fragment's place, relative to the camera.
fn placeOf(pixel: vec2f) -> vec2f {
  return uniforms.fluidCentre - uniforms.fluidHalf + pixel * uniforms.fluidCell;
}

fn gridClip(position: vec2f) -> vec4f {
  return vec4f((position - uniforms.fluidCentre) / uniforms.fluidHalf * vec2f(1.0, uniforms.textureUp), 0.0, 1.0);
}

// Where the last step's textures hold a point.
fn lastUv(position: vec2f) -> vec2f {
  return (position - uniforms.fluidLastCentre) / uniforms.fluidLastHalf * 0.5 + 0.5;
}

fn wasOnGrid(position: vec2f) -> bool {
  return all(abs(position - uniforms.fluidLastCentre) < uniforms.fluidLastHalf - uniforms.fluidCell);
}

// A cell of `stirred`, with 1 in its last channel where it is open, and 0 in an obstacle.
fn stirredAt(cell: vec2i) -> vec4f {
  let texel = textureLoad(stirred, onGrid(cell), 0);
  return vec4f(clamp(texel.xyz, vec3f(-MAX_SPEED), vec3f(MAX_SPEED)), f32(texel.w < 0.5));
}
