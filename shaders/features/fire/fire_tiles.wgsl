// Marks the tiles in which anything burns, so that no other is shaded.

import package::features::fire_field::fireHeat;
import package::layouts::{FIRE_COLUMNS, FIRE_ROWS};
import package::lib::bindings::clamped;
import package::lib::color::peak;
import package::lib::space::{Screen, coverScreen, targetUv};

// Less heat than this gives no light.
const COLD = 0.02;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let texel = 1.0 / vec2f(textureDimensions(fireHeat));
  let reach = 0.5 / vec2f(FIRE_COLUMNS, FIRE_ROWS) + texel;
  var hottest = 0.0;
  for (var y = -reach.y; y < reach.y + texel.y; y += 2.0 * texel.y) {
    for (var x = -reach.x; x < reach.x + texel.x; x += 2.0 * texel.x) {
      hottest = max(hottest, peak(textureSampleLevel(fireHeat, clamped, targetUv(screen.clip) + vec2f(x, y), 0.0).rgb));
    }
  }
  return vec4f(f32(hottest > COLD));
}
