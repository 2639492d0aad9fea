// Adds each light's colour into `lightColors`.

import package::features::light_pool::{Pool, lightIn, poolCorner};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Pool {
  return poolCorner(index);
}

@fragment
fn fragment(pool: Pool) -> @location(0) vec4f {
  return vec4f(lightIn(pool, 4.0), 0.0);
}
