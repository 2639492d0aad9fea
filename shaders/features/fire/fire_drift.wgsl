// Follows the gas: how far it has been carried, and its velocity. The flames' grain is read where the
// gas came from, so eddies draw it out into threads that are finer than this texture.

import package::features::fire_field::{boxPoint, driftAt, fireHeat, noiseAt, upstream};
import package::features::flow::{driftOf, fluidAt};
import package::lib::bindings::{clamped, uniforms};
import package::lib::color::peak;
import package::lib::space::{Screen, coverScreen};

// The rates at which cold and hot gas forget where they came from, each second.
const FORGETTING = vec2f(3.5, 0.5);

fn swirlAt(position: vec2f) -> vec2f {
  return noiseAt(position, 1024.0, vec2f(1.0, 1.0)).xy * uniforms.fireTurbulence;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let position = boxPoint(screen.clip);
  let dt = uniforms.fireDt;
  let back = min(-dt, -1e-6);
  let steady = driftOf(fluidAt(position), back) / back + uniforms.fireWind;
  let velocity = steady + swirlAt(position - 0.5 * dt * (steady + swirlAt(position)));
  let before = upstream(position, velocity);
  let warmth = saturate(8.0 * peak(textureSampleLevel(fireHeat, clamped, before.xy, 0.0).rgb));
  let drift = (driftAt(before.xy).xy * before.z - velocity * dt) * exp(-dt * mix(FORGETTING.x, FORGETTING.y, warmth));
  return vec4f(drift, velocity);
}
