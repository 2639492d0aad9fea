import package::lib::bindings::{clamped, scene, source, uniforms};
import package::lib::color::{dither, peak};
import package::lib::space::{Screen, coverScreen, targetUv};

// Below this the picture is untouched, so art keeps its colours.
const SHOULDER = 0.72;

// Rolls the brightest channel off toward 1 and scales the others with it, which keeps the hue.
// Only light far past the shoulder pales toward white.
fn toneMap(light: vec3f) -> vec3f {
  let brightness = max(peak(light), 1e-4);
  let over = max(0.0, brightness - SHOULDER);
  let mapped = min(brightness, SHOULDER) + (1.0 - SHOULDER) * over / (over + 1.0 - SHOULDER);
  return mix(light * (mapped / brightness), vec3f(mapped), over * over / (over * over + 7.0));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let uv = targetUv(screen.clip);
  let bloom = textureSampleLevel(source, clamped, uv, 0.0).rgb * uniforms.bloom;
  let color = toneMap(textureSampleLevel(scene, clamped, uv, 0.0).rgb + bloom);
  return vec4f(mix(color, 1.0 - color, uniforms.invert) + dither(screen.position.xy), 1.0);
}
