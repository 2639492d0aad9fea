// Marks the cells that the frame's obstacles fill.

import package::features::fluid_grid::gridClip;
import package::layouts::loadObstacle;
import package::lib::bindings::uniforms;
import package::lib::space::{quadCorner, rotate};

struct Solid {
  @builtin(position) position: vec4f,
  // From -1 to 1 across a circle, and 0 all over a box.
  @location(0) corner: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Solid {
  let obstacle = loadObstacle(index / 4u);
  let corner = quadCorner(index);
  let isRound = obstacle.radius > 0.0;
  // Any thinner, and the flow would find a way between its cells.
  let extent = max(obstacle.extent, vec2f(0.75 * uniforms.fluidCell));
  let offset = select(rotate(corner * extent, obstacle.facing), corner * obstacle.radius, isRound);
  return Solid(gridClip(obstacle.centre + offset), corner * f32(isRound));
}

@fragment
fn fragment(solid: Solid) -> @location(0) vec4f {
  return vec4f(0.0, 0.0, 0.0, f32(dot(solid.corner, solid.corner) < 1.0));
}
