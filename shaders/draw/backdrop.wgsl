// Spreads the small nebula target over the picture. It leaves no alpha, which marks what is solid.

import package::lib::bindings::{clamped, source};
import package::lib::color::dither;
import package::lib::space::{Screen, coverScreen, targetUv};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let root = textureSampleLevel(source, clamped, targetUv(screen.clip), 0.0).rgb;
  return vec4f(root * root + dither(screen.position.xy), 0.0);
}
