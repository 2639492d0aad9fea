// Adds the direction to each light into `lightDirections`.

import package::features::light_pool::{Pool, lightIn, poolCorner};
import package::lib::color::peak;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Pool {
  return poolCorner(index);
}

// The root keeps the sum in range where the target has 8 bits, and a shaded light keeps a little weight.
@fragment
fn fragment(pool: Pool) -> @location(0) vec4f {
  let direction = normalize(vec3f(-pool.offset, abs(pool.place.x) + 1e-4));
  let strength = peak(lightIn(pool, 1.0)) + 0.02 * peak(pool.color) * saturate(1.0 - length(pool.offset));
  return vec4f(0.5 + 0.5 * direction.xy, direction.z, 1.0) * 0.3 * sqrt(strength);
}
