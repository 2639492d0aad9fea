import package::lib::bindings::uniforms;
import package::lib::space::{Screen, coverScreen, targetUv};
import package::particles::compute::LIGHT_UNIT;
import package::particles::light::compress;

@group(0) @binding(11) var<storage, read> accumulator: array<u32>;

fn lightAt(pixel: vec2i) -> vec3f {
  let size = vec2i(uniforms.lightSize);
  let inside = clamp(pixel, vec2i(0), size - 1);
  let at = 3 * (inside.y * size.x + inside.x);
  return vec3f(vec3u(accumulator[at], accumulator[at + 1], accumulator[at + 2]));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

// Spreads each tap over five pixels. The weights lean toward where this fragment lies in its pixel
// of the accumulator, which filters the light when the picture is the larger of the two.
@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let place = targetUv(screen.clip) * uniforms.lightSize;
  let pixel = vec2i(place);
  let lean = fract(place) - 0.5;
  let before = 0.17 + lean * (0.32 * lean - 0.45);
  let after = 0.17 + lean * (0.32 * lean + 0.45);
  let light = lightAt(pixel) * (1.0 - before.x - before.y - after.x - after.y)
    + lightAt(pixel - vec2i(1, 0)) * before.x + lightAt(pixel + vec2i(1, 0)) * after.x
    + lightAt(pixel - vec2i(0, 1)) * before.y + lightAt(pixel + vec2i(0, 1)) * after.y;
  return vec4f(compress(light / LIGHT_UNIT), 0.0);
}
