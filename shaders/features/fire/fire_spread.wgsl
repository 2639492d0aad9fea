// Lays the flames over the picture.

import package::features::fire_field::{BOX, tileCorner};
import package::layouts::FLAME_RANGE;
import package::lib::bindings::{clamped, source};
import package::lib::space::{Screen, targetUv};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  let clip = tileCorner(index);
  return Screen(vec4f(clip * BOX, 0.0, 1.0), clip);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let flame = textureSampleLevel(source, clamped, targetUv(screen.clip), 0.0);
  return vec4f(flame.rgb * flame.rgb * FLAME_RANGE, flame.a);
}
