// The first level of the bloom chain: the light of the scene that is bright enough to bloom.

import package::lib::blur::blur;
import package::lib::color::peak;
import package::lib::space::{Screen, coverScreen, targetUv};

// Light blooms more and more from the first of these brightnesses to the second.
const KNEE = vec2f(0.22, 1.1);
// What is solid is paint up to white, and only blooms past it.
const SOLID_KNEE = vec2f(1.0, 1.3);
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
  let brightness = peak(light.rgb);
  let knee = mix(KNEE, SOLID_KNEE, saturate(light.a));
  return vec4f(light.rgb * smoothstep(knee.x, knee.y, brightness) * CEILING / max(brightness, CEILING), 1.0);
}
