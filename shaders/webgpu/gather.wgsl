// Turns the sums into light, in a target of their size, and spreads each tap over five pixels.

import package::lib::bindings::uniforms;
import package::lib::color::peak;
import package::lib::space::coverScreen;
import package::particles::sums::{LIGHT_UNIT, unpackSum};

@group(0) @binding(11) var<storage> sums: array<i32>;

fn sumAt(at: i32) -> vec3f {
  let word = sums[at];
  return vec3f(unpackSum(word)) * f32(1 << u32(3 * (word & 7)));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return coverScreen(index).position;
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let cell = vec2i(position.xy);
  let last = vec2i(uniforms.lightSize) - 1;
  let strides = vec2i(1, last.x + 1);
  let at = dot(cell, strides);
  // At an edge, the pixel stands in for the neighbour that it lacks.
  let back = at - select(strides, vec2i(0), cell == vec2i(0));
  let on = at + select(strides, vec2i(0), cell == last);

  // Scaling the light up blurs it too, so it then needs less here.
  let spread = 0.07 + 0.1 * uniforms.pixel * uniforms.lightScale;
  let around = sumAt(back.x) + sumAt(back.y) + sumAt(on.x) + sumAt(on.y);
  let light = (sumAt(at) * (1.0 - 4.0 * spread) + around * spread) * (1.0 / LIGHT_UNIT);
  return vec4f(light / (1.0 + uniforms.gatherCompression * peak(light)), 0.0);
}
