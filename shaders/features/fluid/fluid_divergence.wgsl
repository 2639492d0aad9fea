// Sets out the problem of the pressure, with the last step's answer as a first guess.

import package::features::fluid_grid::{DOWN, RIGHT, lastUv, placeOf, pressure, stirredAt, wasOnGrid};
import package::lib::bindings::{clamped, uniforms};
import package::lib::space::{Screen, coverScreen};

// The share of the last pressure that the guess keeps. With all of it the fluid would ring.
const KEPT = 0.8;
// The fastest that blasts can swell a cell, a second, however many they are.
const MAX_SWELL = 30.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let cell = vec2i(screen.position.xy);
  let here = stirredAt(cell);
  let left = stirredAt(cell - RIGHT);
  let right = stirredAt(cell + RIGHT);
  let above = stirredAt(cell - DOWN);
  let below = stirredAt(cell + DOWN);
  let outflow = right.x * right.w - here.x * left.w + below.y * below.w - here.y * above.w;
  let curl = 0.5 * (right.y - left.y - below.x + above.x);

  let place = placeOf(screen.position.xy);
  var last = 0.0;
  if (wasOnGrid(place)) {
    last = textureSampleLevel(pressure, clamped, lastUv(place), 0.0).x;
  }
  let swell = clamp(here.z, -MAX_SWELL, MAX_SWELL) * uniforms.fluidCell;
  return vec4f(KEPT * last, outflow - swell, 1.0, curl) * here.w;
}
