// Writes what riders read, so that one tap gives each of them a curved path.

import package::features::flow::TURN_TIME;
import package::features::fluid_grid::faces;
import package::lib::bindings::{clamped, uniforms};
import package::lib::space::{Screen, coverScreen};

fn velocityAt(pixel: vec2f) -> vec2f {
  let size = vec2f(textureDimensions(faces));
  return vec2f(
    textureSampleLevel(faces, clamped, (pixel + vec2f(0.5, 0.0)) / size, 0.0).x,
    textureSampleLevel(faces, clamped, (pixel + vec2f(0.0, 0.5)) / size, 0.0).y,
  );
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let pixel = screen.position.xy;
  let velocity = velocityAt(pixel);
  let reach = velocity * (0.5 * TURN_TIME / uniforms.fluidCell);
  return vec4f(velocity, velocityAt(pixel + reach) - velocityAt(pixel - reach));
}
