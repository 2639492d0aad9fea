// The first level of the bloom chain: the light of the scene that is bright enough to bloom.

import package::lib::blur::blur;
import package::lib::color::peak;
import package::lib::space::{Screen, coverScreen, targetUv};

// Light blooms more and more from the first of these brightnesses to the second.
const KNEE = vec2f(0.22, 1.1);
// No pile of additive sprites may bloom brighter than this.
const CEILING = 2.5;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let uv = targetUv(screen.clip);
  let light = blur(uv, 0.35 * fwidth(uv));
  let brightness = peak(light);
  return vec4f(light * smoothstep(KNEE.x, KNEE.y, brightness) * CEILING / max(brightness, CEILING), 1.0);
}
