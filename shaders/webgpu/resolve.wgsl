import package::lib::bindings::uniforms;
import package::lib::space::{Screen, coverScreen, targetUv};
import package::particles::compute::LIGHT_UNIT;
import package::particles::light::compress;

@group(0) @binding(11) var<storage, read> accumulator: array<u32>;

fn lightAt(at: u32) -> vec3f {
  return vec3f(vec3u(accumulator[at], accumulator[at + 1u], accumulator[at + 2u]));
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
  let size = vec2u(uniforms.lightSize);
  let pixel = min(vec2u(place), size - 1u);
  let strides = vec2u(3u, 3u * size.x);
  let at = dot(pixel, strides);
  // At an edge, the pixel stands in for the neighbour that it lacks.
  let back = select(strides, vec2u(0u), pixel == vec2u(0u));
  let on = select(strides, vec2u(0u), pixel == size - 1u);
  let lean = fract(place) - 0.5;
  let before = 0.17 + lean * (0.32 * lean - 0.45);
  let after = 0.17 + lean * (0.32 * lean + 0.45);
  let light = lightAt(at) * (1.0 - before.x - before.y - after.x - after.y)
    + lightAt(at - back.x) * before.x + lightAt(at + on.x) * after.x
    + lightAt(at - back.y) * before.y + lightAt(at + on.y) * after.y;
  return vec4f(compress(light / LIGHT_UNIT), 0.0);
}
