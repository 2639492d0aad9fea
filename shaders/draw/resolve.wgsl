import package::lib::bindings::{clamped, source};
import package::lib::space::{Screen, coverScreen, targetUv};
import package::particles::light::compress;

// A half-float target that overflows holds infinity, which the compression would turn into NaN.
const MAX_LIGHT = 60000.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let light = textureSampleLevel(source, clamped, targetUv(screen.clip), 0.0).rgb;
  return vec4f(compress(min(light, vec3f(MAX_LIGHT))), 0.0);
}
