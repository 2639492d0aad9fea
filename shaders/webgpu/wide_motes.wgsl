// Motes that are too wide for a line of taps. No texture mirrors them, so each quad is an instance.

import package::layouts::unpackBody;
import package::particles::light::isShown;
import package::particles::mote::moteSpark;
import package::particles::point::{Point, cornerOf, lightOf};

@vertex
fn vertex(
  @builtin(vertex_index) corner: u32,
  @builtin(instance_index) slot: u32,
  @location(0) motion: vec4u,
  @location(1) timing: vec4u,
) -> Point {
  let mote = unpackBody(motion, timing);
  return cornerOf(moteSpark(slot, mote), corner, isShown(mote));
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
  return vec4f(lightOf(point), 0.0);
}
