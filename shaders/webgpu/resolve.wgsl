import package::lib::bindings::uniforms;
import package::lib::space::{coverScreen, targetUv};
import package::particles::compute::LIGHT_UNIT;
import package::particles::light::compress;

@group(0) @binding(11) var<storage, read> accumulator: array<i32>;

struct Pixel {
  @builtin(position) position: vec4f,
  // Where it lies in the accumulator.
  @location(0) place: vec2f,
}

fn lightAt(at: i32) -> vec3f {
  return vec3f(vec3i(accumulator[at], accumulator[at + 1], accumulator[at + 2]));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Pixel {
  let screen = coverScreen(index);
  return Pixel(screen.position, targetUv(screen.clip) * uniforms.lightSize);
}

// Spreads each tap over five pixels. The weights lean toward where this fragment lies in its pixel
// of the accumulator, which filters the light when the picture is the larger of the two.
@fragment
fn fragment(pixel: Pixel) -> @location(0) vec4f {
  let last = vec2i(uniforms.lightSize) - 1;
  let cell = min(vec2i(pixel.place), last);
  let strides = vec2i(3, 3 * last.x + 3);
  let at = dot(cell, strides);
  // At an edge, the pixel stands in for the neighbour that it lacks.
  let back = select(strides, vec2i(0), cell == vec2i(0));
  let on = select(strides, vec2i(0), cell == last);

  let lean = fract(pixel.place) - 0.5;
  let before = 0.17 + lean * (0.32 * lean - 0.45);
  let after = 0.17 + lean * (0.32 * lean + 0.45);
  let light = lightAt(at) * (1.0 - before.x - before.y - after.x - after.y)
    + lightAt(at - back.x) * before.x + lightAt(at + on.x) * after.x
    + lightAt(at - back.y) * before.y + lightAt(at + on.y) * after.y;
  // A sum that has overflowed is negative.
  return vec4f(compress(abs(light) / LIGHT_UNIT), 0.0);
}
