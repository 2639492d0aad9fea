// Darkens the view, except where a lamp falls, and hangs a faint haze in the lamp's beam.

import package::layouts::loadVeil;
import package::lib::color::dither;
import package::lib::space::{TAU, heading, quadCorner, rotate, toWorld};

const HAZE = vec3f(0.1, 0.135, 0.17);

struct Shade {
  @builtin(position) position: vec4f,
  // From the lamp, along and across its facing.
  @location(0) place: vec2f,
  // Radius, reach, and the cosine and sine of the beam's edge.
  @location(1) @interpolate(flat, either) lamp: vec4f,
  @location(2) @interpolate(flat, either) darkness: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Shade {
  let veil = loadVeil(index / 4u);
  let corner = quadCorner(index);
  return Shade(
    vec4f(corner, 0.0, 1.0),
    rotate(toWorld(corner) - veil.centre, heading(-veil.angle / TAU)),
    vec4f(max(vec2f(veil.radius, veil.reach), vec2f(1e-3)), heading(veil.halfAngle / TAU)),
    veil.darkness,
  );
}

@fragment
fn fragment(shade: Shade) -> @location(0) vec4f {
  let distance = length(shade.place);
  let fall = 1.0 - smoothstep(vec2f(0.7), vec2f(1.2), distance / shade.lamp.xy);
  let within = shade.place.x * shade.lamp.w - abs(shade.place.y) * shade.lamp.z;
  let beam = fall.y * smoothstep(-1.0, 1.0, within / (4.0 + 0.08 * distance));
  let haze = HAZE * (beam * (1.25 - distance / shade.lamp.y) + 0.2 * fall.x) + dither(shade.position.xy);
  return vec4f(haze, (1.0 - fall.x) * (1.0 - beam)) * shade.darkness;
}
