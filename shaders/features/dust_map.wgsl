// The dust that a program lays out with a `DustField`.

import package::layouts::MAX_CURRENT;
import package::lib::bindings::{clamped, uniforms};

@group(0) @binding(21) var dustMap: texture_2d<f32>;

struct Dust {
  density: f32,
  burnt: f32,
  current: vec2f,
}

fn hasDustMap() -> bool {
  return uniforms.dustMapHalf.x > 0.0;
}

// With no map, it is thick and still everywhere.
fn dustAt(position: vec2f) -> Dust {
  var here = Dust(1.0, 0.0, vec2f(0.0));
  if (hasDustMap()) {
    let texel = textureSampleLevel(dustMap, clamped, (position - uniforms.dustMapCentre) / uniforms.dustMapHalf * 0.5 + 0.5, 0.0);
    here = Dust(texel.r, texel.g, (texel.ba * 255.0 / 127.0 - 1.0) * MAX_CURRENT);
  }
  return here;
}
