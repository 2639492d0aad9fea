// One level of the bloom chain, on the way down or up.

import package::lib::bindings::source;
import package::lib::blur::blur;
import package::lib::space::{Screen, coverScreen, targetUv};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  return vec4f(blur(targetUv(screen.clip), 0.85 / vec2f(textureDimensions(source))).rgb, 0.0);
}
