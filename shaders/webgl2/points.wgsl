import package::particles::light::isShown;
import package::particles::particle::{loadParticle, particleSpark};
import package::particles::point::{Point, pointOf, shadePoint};

@vertex
fn vertex(@builtin(vertex_index) slot: u32) -> Point {
  let particle = loadParticle(slot);
  return pointOf(particleSpark(particle), isShown(particle.body));
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
  return shadePoint(point);
}
