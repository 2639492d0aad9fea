// The fluid's velocity, for any shader that is linked with the features.

import package::features::dust_map::dustAt;
import package::lib::bindings::{clamped, uniforms};

// At the middle of each cell: the velocity, and how it changes along a path in `TURN_TIME`.
@group(0) @binding(17) var fluid: texture_2d<f32>;

const TURN_TIME = 0.03;

// The flow that the fluid settles to.
fn ambientAt(position: vec2f) -> vec2f {
  return uniforms.fluidCurrent + dustAt(position).current;
}

// The texel of `fluid` at a point relative to the camera. Off the grid, or with none, it is the ambient flow.
fn fluidAt(position: vec2f) -> vec4f {
  let place = position - uniforms.fluidCentre;
  if (all(abs(place) < uniforms.fluidHalf)) {
    return textureSampleLevel(fluid, clamped, place / uniforms.fluidHalf * 0.5 + 0.5, 0.0);
  }
  return vec4f(ambientAt(position), 0.0, 0.0);
}

// How far a texel of `fluid` carries a point in `dt`. The path curves, so nothing spirals out of an eddy.
fn driftOf(texel: vec4f, dt: f32) -> vec2f {
  return (texel.xy + texel.zw * clamp(0.5 * dt / TURN_TIME, -1.0, 1.0)) * dt;
}
