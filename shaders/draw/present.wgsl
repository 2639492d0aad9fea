// Hands a transparent picture to the page. Light hides as much of the page as it is bright, which
// keeps it a valid premultiplied colour, and in its own hue over white.

import package::lib::bindings::{clamped, source};
import package::lib::color::peak;
import package::lib::space::{Screen, coverScreen, targetUv};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let drawn = textureSampleLevel(source, clamped, targetUv(screen.clip), 0.0);
  return vec4f(drawn.rgb, max(drawn.a, peak(drawn.rgb)));
}
