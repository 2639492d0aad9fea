// The dots that are too wide for a line of taps, each as a quad in the light.

import package::lib::bindings::uniforms;
import package::lib::space::quadCorner;
import package::particles::light::{falloff, isShown};
import package::particles::particle::{loadParticle, particleSpark};
import package::particles::point::Point;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Point {
  let particle = loadParticle(index / 4u);
  let spark = particleSpark(particle);
  let reach = (abs(spark.streak) + spark.radius) * 2.0 / uniforms.lightSize;
  let clip = select(vec2f(0.0), spark.clip + quadCorner(index) * reach, isShown(particle.body));
  return Point(vec4f(clip, 0.0, 1.0), vec4f(0.0, spark.radius, spark.centre), spark.streak, spark.energy);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
  return vec4f(point.energy * falloff(point.position.xy - point.shape.zw, point.streak, point.shape.y), 0.0);
}
