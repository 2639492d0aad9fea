// Lights the air, so that shadows show where there is nothing else to fall on. One quad bounds all the lights.

import package::features::lighting::lightColors;
import package::lib::bindings::{clamped, uniforms};
import package::lib::space::{Screen, quadCorner, targetUv, toClip};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  let clip = toClip(uniforms.litCentre + quadCorner(index) * uniforms.litHalf, uniforms.viewHalf);
  return Screen(vec4f(clip, 0.0, 1.0), clip);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  return vec4f(textureSampleLevel(lightColors, clamped, targetUv(screen.clip), 0.0).rgb * uniforms.lightHaze, 0.0);
}
