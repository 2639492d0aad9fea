// Bakes the tile that shapes the stardust: its density, its hue, and the current that it drifts in.

import package::lib::bindings::uniforms;
import package::lib::noise::{clouds, noise};
import package::lib::space::{Screen, coverScreen, targetUv};

// 1 on every contour of `level` that is a whole number, falling away between them.
fn contours(level: f32, sharpness: f32) -> f32 {
  return pow(abs(2.0 * fract(level) - 1.0), sharpness);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let uv = targetUv(screen.clip);
  // The pattern's `cells`, `curl`, `facets` and `threads`.
  let shape = uniforms.dustShape;
  let warped = uv + 0.05 * vec2f(clouds(uv, 4.0, 2u, 0.4, 7u), clouds(uv, 4.0, 2u, 0.4, 8u));
  // Triangle waves add up to flat slopes, whose contours are straight.
  let facets = contours(5.0 * uv.x + uv.y, 1.0) + contours(2.0 * uv.x - 5.0 * uv.y, 1.0) + contours(3.0 * uv.x + 4.0 * uv.y, 1.0);
  let stream = clouds(warped, shape.x, 2u, 0.3, 9u) * shape.y + facets * shape.z + dot(uv, uniforms.dustLean);

  // Broad rivers, combed into threads, with banks of empty space between them.
  let river = contours(stream, 1.3) * (0.3 + 0.7 * smoothstep(-0.6, 0.3, noise(warped, 5.0, 10u)));
  let threads = contours(stream * shape.w + 0.45 * noise(uv, 14.0, 11u), 2.2);
  let density = 0.09 + river * river * (0.38 + 0.7 * threads) + 0.2 * river * threads;
  let hue = smoothstep(-0.45, 0.45, noise(warped, 4.0, 12u) + 0.4 * (threads - 0.4));

  // The current runs along the contours, so drifting dust keeps to its threads.
  let rise = vec2f(dpdx(stream) / dpdx(uv.x), dpdy(stream) / dpdy(uv.y));
  let current = vec2f(rise.y, -rise.x) / (length(rise) + 4.6);
  return vec4f(density, hue, current * 0.5 + 0.5);
}
