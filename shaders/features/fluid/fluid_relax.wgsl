// One whole sweep of red-black over-relaxation, which is worth some six of Jacobi's. A black cell
// needs its red neighbours' new pressures, so it works them out for itself.

import package::features::fluid_grid::{DOWN, RIGHT, onGrid};
import package::lib::bindings::source;
import package::lib::space::{Screen, coverScreen};

const OVERSHOOT = 1.4;
const MAX_PRESSURE = 30000.0;

// Past the grid the fluid is open, and has no pressure.
fn cellAt(cell: vec2i) -> vec3f {
  let nearest = onGrid(cell);
  return select(vec3f(0.0, 0.0, 1.0), textureLoad(source, nearest, 0).xyz, all(nearest == cell));
}

// A cell's next pressure, from the sum of its four neighbours. One in an obstacle is all zeros.
fn relaxed(cell: vec3f, around: vec3f) -> f32 {
  return mix(cell.x, (around.x - cell.y) / max(around.z, 1.0), OVERSHOOT) * cell.z;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let cell = vec2i(screen.position.xy);
  let texel = textureLoad(source, cell, 0);
  let here = texel.xyz;
  let left = cellAt(cell - RIGHT);
  let right = cellAt(cell + RIGHT);
  let above = cellAt(cell - DOWN);
  let below = cellAt(cell + DOWN);
  var around = left + right + above + below;
  if (((cell.x + cell.y) & 1) == 1) {
    let aboveLeft = cellAt(cell - DOWN - RIGHT);
    let aboveRight = cellAt(cell - DOWN + RIGHT);
    let belowLeft = cellAt(cell + DOWN - RIGHT);
    let belowRight = cellAt(cell + DOWN + RIGHT);
    around.x = relaxed(left, here + aboveLeft + belowLeft + cellAt(cell - 2 * RIGHT))
      + relaxed(right, here + aboveRight + belowRight + cellAt(cell + 2 * RIGHT))
      + relaxed(above, here + aboveLeft + aboveRight + cellAt(cell - 2 * DOWN))
      + relaxed(below, here + belowLeft + belowRight + cellAt(cell + 2 * DOWN));
  }
  return vec4f(clamp(relaxed(here, around), -MAX_PRESSURE, MAX_PRESSURE), texel.yzw);
}
