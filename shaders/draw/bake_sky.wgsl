// Bakes the tile that the nebula, the planets and the ragged edges of blasts are made from:
// two kinds of cloud, the dark lanes that cross them, and fine grain.

import package::lib::noise::clouds;
import package::lib::space::{Screen, coverScreen, targetUv};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let uv = targetUv(screen.clip);
  let warped = uv + 0.055 * vec2f(clouds(uv, 3.0, 3u, 0.5, 1u), clouds(uv, 3.0, 3u, 0.5, 2u));
  let first = clouds(warped, 3.0, 6u, 0.56, 3u);
  let second = clouds(warped, 2.0, 6u, 0.58, 4u);
  let lanes = clouds(warped, 5.0, 5u, 0.58, 5u);
  let grain = clouds(uv, 16.0, 3u, 0.6, 6u);
  return vec4f(first, second, lanes, grain) * 0.5 + 0.5;
}
