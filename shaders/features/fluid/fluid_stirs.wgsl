// Adds vortices, jets and blasts to the fluid.

import package::features::fluid_grid::{MAX_SPEED, SWELL_TIME, gridClip};
import package::layouts::loadStir;
import package::lib::bindings::uniforms;
import package::lib::space::quadCorner;

// A vortex has died away at so many times its radius.
const REACH = 3.6;

struct Splash {
  @builtin(position) position: vec4f,
  // From its middle, in radii; and half a cell in the same.
  @location(0) offset: vec3f,
  // Velocity, spin and swelling.
  @location(1) @interpolate(flat, either) strength: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Splash {
  let stir = loadStir(index / 4u);
  let radius = max(stir.radius, uniforms.fluidCell);
  let offset = quadCorner(index) * select(1.2, REACH, stir.spin != 0.0);
  let strength = vec4f(stir.velocity, stir.spin, 3.0 * stir.blast / SWELL_TIME);
  return Splash(
    gridClip(stir.centre + offset * radius),
    vec3f(offset, 0.5 * uniforms.fluidCell / radius),
    clamp(strength, vec4f(-MAX_SPEED), vec4f(MAX_SPEED)),
  );
}

fn bump(offset: vec2f) -> f32 {
  let inside = max(0.0, 1.0 - dot(offset, offset));
  return inside * inside;
}

// A vortex's flow has no divergence, and is nothing far off, so one does not drag the next about.
fn velocityAt(offset: vec2f, strength: vec4f) -> vec2f {
  let turning = vec2f(-offset.y, offset.x) * exp(0.5 - 0.5 * dot(offset, offset));
  return strength.xy * bump(offset) + strength.z * turning;
}

@fragment
fn fragment(splash: Splash) -> @location(0) vec4f {
  let offset = splash.offset.xy;
  let side = vec2f(splash.offset.z, 0.0);
  return vec4f(
    velocityAt(offset - side, splash.strength).x,
    velocityAt(offset - side.yx, splash.strength).y,
    splash.strength.w * bump(offset),
    0.0,
  );
}
