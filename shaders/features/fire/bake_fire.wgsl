// Bakes `fireNoise`. Its swirls are the curl of a noise, so they fold the fire and never bunch it.

import package::lib::noise::clouds;
import package::lib::space::{Screen, coverScreen, targetUv};

const STEP = 0.002;

fn potential(uv: vec2f) -> f32 {
  return clouds(uv, 7.0, 2u, 0.22, 11u);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let uv = targetUv(screen.clip);
  let here = potential(uv);
  let curl = vec2f(potential(uv + vec2f(0.0, STEP)) - here, here - potential(uv + vec2f(STEP, 0.0))) / (STEP * 20.0);
  return vec4f(curl, clouds(uv, 7.0, 3u, 0.5, 12u), clouds(uv, 4.0, 4u, 0.55, 13u)) * 0.5 + 0.5;
}
