// The round patch of the view on which one light falls.

import package::layouts::{MAX_LIGHTS, SHADOW_BEARINGS, loadLight};
import package::lib::bindings::{tiled, uniforms};
import package::lib::color::unpackColor;
import package::lib::space::{TAU, quadCorner, toClip};

@group(0) @binding(42) var shadows: texture_2d<f32>;

struct Pool {
  @builtin(position) position: vec4f,
  // From the light, in radii.
  @location(0) offset: vec2f,
  @location(1) @interpolate(flat, either) color: vec3f,
  // Its height in radii, and its row of `shadows` as a v.
  @location(2) @interpolate(flat, either) place: vec2f,
}

fn poolCorner(index: u32) -> Pool {
  let light = loadLight(index / 4u);
  let corner = quadCorner(index);
  return Pool(
    vec4f(toClip(light.centre + corner * light.radius, uniforms.viewHalf), 0.0, 1.0),
    corner,
    unpackColor(u32(light.color)) * max(light.gain, 0.0),
    vec2f(light.height / max(light.radius, 1e-6), (light.row + 0.5) / MAX_LIGHTS),
  );
}

// The light that reaches a point. Shadows are blurred over `taps` bearings.
fn lightIn(pool: Pool, taps: f32) -> vec3f {
  let distance = length(pool.offset);
  var open = 1.0;
  if (uniforms.obstacles > 0u) {
    let bearing = atan2(pool.offset.y, pool.offset.x + 1e-6) / TAU;
    open = 0.0;
    for (var tap = 0.5; tap < taps; tap += 1.0) {
      let u = bearing + (tap - 0.5 * taps) * 1.5 / SHADOW_BEARINGS;
      open += saturate(1.0 + (textureSampleLevel(shadows, tiled, vec2f(u, pool.place.y), 0.0).x - distance) * 40.0) / taps;
    }
  }
  let rest = max(0.0, 1.0 - distance * distance);
  return pool.color * open * rest * rest / (1.0 + 3.0 * distance * distance);
}
