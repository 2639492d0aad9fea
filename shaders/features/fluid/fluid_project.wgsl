// Takes the pressure's slope from the velocities, and stops them at the sides of obstacles.

import package::features::fluid_grid::{DOWN, RIGHT, onGrid, pressure, stirredAt};
import package::lib::space::{Screen, coverScreen};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let cell = vec2i(screen.position.xy);
  let here = textureLoad(pressure, cell, 0);
  let left = textureLoad(pressure, onGrid(cell - RIGHT), 0);
  let above = textureLoad(pressure, onGrid(cell - DOWN), 0);
  let before = stirredAt(cell);
  let slope = here.x - vec2f(left.x, above.x) * min(vec2f(cell), vec2f(1.0));
  return vec4f((before.xy - slope) * vec2f(left.z, above.z), before.z, 0.0) * here.z;
}
