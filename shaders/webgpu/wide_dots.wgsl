// The dots that are too wide for a line of taps, each as a quad in the light.

import package::particles::light::isShown;
import package::particles::particle::{loadParticle, particleSpark};
import package::particles::point::{Point, cornerOf, lightOf};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Point {
  let particle = loadParticle(index / 4u);
  return cornerOf(particleSpark(particle), index, isShown(particle.body));
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
  return vec4f(lightOf(point), 0.0);
}
