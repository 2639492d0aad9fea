// Carries the heat with the gas, and cools it. The hottest is gone after the fire's `life`.

import package::features::fire_field::{HOTTEST, boxPoint, driftAt, fireHeat, upstream};
import package::lib::bindings::{clamped, uniforms};
import package::lib::color::{dither, peak};
import package::lib::space::{Screen, coverScreen, targetUv};

// Heat falls by e this many times in a life, toward a level this far below zero.
const RATE = 3.4;
const FLOOR = 0.05;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let before = upstream(boxPoint(screen.clip), driftAt(targetUv(screen.clip)).zw);
  let heat = textureSampleLevel(fireHeat, clamped, before.xy, 0.0) * before.z;
  let was = max(peak(heat.rgb), 1e-4);
  let lost = 1.0 - exp(-RATE * uniforms.fireAgeing);
  // In a target of 8 bits, a small loss would otherwise be rounded away.
  let rounding = dither(screen.position.xy + uniforms.seed % 64.0) * f32(lost > 0.0);
  let now = mix(min(was, HOTTEST), -FLOOR, lost) + rounding;
  return heat * (max(now, 0.0) / was);
}
