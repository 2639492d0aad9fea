// Adds to `fireHeat` whatever it lacks of each fireball's heat.

import package::features::fire_field::{boxHalf, boxUv, driftAt, fireCooled, noiseAt};
import package::layouts::loadFireball;
import package::lib::bindings::clamped;
import package::lib::color::{peak, unpackColor};
import package::lib::space::{quadCorner, toClip};

struct Ball {
  @builtin(position) position: vec4f,
  // From its middle in radii, and then from the camera.
  @location(0) place: vec4f,
  // Colour and heat.
  @location(1) @interpolate(flat, either) fire: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Ball {
  let ball = loadFireball(index / 4u);
  let corner = quadCorner(index);
  let position = ball.centre + corner * ball.radius;
  return Ball(vec4f(toClip(position, boxHalf()), 0.0, 1.0), vec4f(corner, position), vec4f(unpackColor(u32(ball.color)), ball.heat));
}

@fragment
fn fragment(ball: Ball) -> @location(0) vec4f {
  let uv = boxUv(ball.place.zw);
  let billow = abs(noiseAt(ball.place.zw + driftAt(uv).xy, 512.0, vec2f(0.0, 3.0)).b);
  let distance = length(ball.place.xy) * (1.3 - 0.6 * min(billow, 0.5));
  let heat = ball.fire.a * saturate((1.0 - distance) * 6.0) * (1.6 - 1.05 * distance);
  let cooled = textureSampleLevel(fireCooled, clamped, uv, 0.0);
  return vec4f(ball.fire.rgb * max(0.0, heat - peak(cooled.rgb)), max(0.0, heat * peak(ball.fire.rgb) - cooled.a));
}
