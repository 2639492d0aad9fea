import package::lib::bindings::{clamped, scene, source, uniforms};
import package::lib::color::{dither, peak};
import package::lib::space::{Screen, coverScreen, targetUv};

// Light is untouched below this, and what is solid up to white, so art keeps its colours.
const SHOULDER = 0.72;

// Rolls the brightest channel off toward 1 and scales the others with it, which keeps the hue.
// Only light far past the shoulder pales toward white.
fn toneMap(light: vec3f, solid: f32) -> vec3f {
  let shoulder = mix(SHOULDER, 0.9999, solid);
  let brightness = max(peak(light), 1e-4);
  let over = max(0.0, brightness - shoulder);
  let mapped = min(brightness, shoulder) + (1.0 - shoulder) * over / (over + 1.0 - shoulder);
  return mix(light * (mapped / brightness), vec3f(mapped), over * over / (over * over + 7.0));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let uv = targetUv(screen.clip);
  let drawn = textureSampleLevel(scene, clamped, uv, 0.0);
  let solid = saturate(drawn.a);
  let bloom = textureSampleLevel(source, clamped, uv, 0.0).rgb * uniforms.bloom * (1.0 - solid);
  let color = toneMap(drawn.rgb + bloom, solid);
  return vec4f(mix(color, 1.0 - color, uniforms.invert) + 0.98 * dither(screen.position.xy) * (1.0 - solid), solid);
}
