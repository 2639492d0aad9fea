// A dot as a point of WebGL2, or a wide one as a quad of WebGPU.

import package::lib::bindings::uniforms;
import package::lib::color::peak;
import package::lib::space::quadCorner;
import package::particles::light::{Spark, compress, falloff};

struct Point {
  @builtin(position) position: vec4f,
  // The point's width, which the translation copies to `gl_PointSize`; its radius; its middle.
  @location(0) @interpolate(flat, either) shape: vec4f,
  @location(1) @interpolate(flat, either) streak: vec2f,
  @location(2) @interpolate(flat, either) energy: vec3f,
}

const OUT_OF_SIGHT = vec2f(4.0);

fn pointOf(spark: Spark, isAlive: bool) -> Point {
  let width = 2.0 * (spark.radius + max(abs(spark.streak.x), abs(spark.streak.y)));
  let clip = select(OUT_OF_SIGHT, spark.clip, isAlive);
  return Point(vec4f(clip, 0.0, 1.0), vec4f(width, spark.radius, spark.centre), spark.streak, spark.energy);
}

// One vertex of a dot's quad.
fn cornerOf(spark: Spark, index: u32, isAlive: bool) -> Point {
  var point = pointOf(spark, isAlive);
  let reach = (abs(spark.streak) + spark.radius) * 2.0 / uniforms.lightSize;
  point.position += vec4f(quadCorner(index) * reach * f32(isAlive), 0.0, 0.0);
  return point;
}

fn lightOf(point: Point) -> vec3f {
  return point.energy * falloff(point.position.xy - point.shape.zw, point.streak, point.shape.y);
}

// Drawn straight onto the picture there is no resolve to compress the light. The alpha does it
// instead: each point dims what is under it, so a pile tends to the same ceiling.
fn shadePoint(point: Point) -> vec4f {
  let limited = compress(lightOf(point));
  return vec4f(limited, uniforms.compression * peak(limited));
}
