import package::layouts::unpackBody;
import package::particles::mote::moteSpark;
import package::particles::point::{Point, pointOf, shadePoint};

@vertex
fn vertex(@builtin(vertex_index) slot: u32, @location(0) motion: vec4u, @location(1) timing: vec4u) -> Point {
  let mote = unpackBody(motion, timing);
  return pointOf(moteSpark(slot, mote), mote.age < mote.life);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
  return shadePoint(point);
}
