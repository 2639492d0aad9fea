// The fluid's velocity, for any shader that is linked with the features.

import package::lib::bindings::{clamped, uniforms};
import package::lib::space::{targetUv, toClip};

// The velocity at the middle of each cell, in x and y.
@group(0) @binding(17) var fluid: texture_2d<f32>;

// The flow at a point relative to the camera, in units a second. It is 0 while no fluid flows.
fn flowAt(position: vec2f) -> vec2f {
  var flow = vec2f(0.0);
  if (uniforms.fluidHalf.x > 0.0) {
    flow = textureSampleLevel(fluid, clamped, targetUv(toClip(position - uniforms.fluidCentre, uniforms.fluidHalf)), 0.0).xy;
  }
  return flow;
}
