// The glow of the dust that a program lays out, which shows it even where there are few motes.

import package::features::dust_map::{dustAt, hasDustMap};
import package::features::flow::{ambientAt, fluidAt};
import package::lib::bindings::{sky, tiled, uniforms};
import package::lib::space::dustUv;

// The haze is drawn as the flow would have moved it in so many seconds.
const LAG = 0.2;
// The share of a bank's glow that the thinnest dust has.
const THIN_HAZE = 0.1;

// `hue` is a mote's there.
fn dustHaze(position: vec2f, hue: f32) -> vec3f {
  var place = position;
  if (uniforms.fluidHalf.x > 0.0) {
    place -= LAG * (fluidAt(position).xy - ambientAt(position));
  }
  let fine = textureSampleLevel(sky, tiled, 5.0 * dustUv(place), 0.0);
  // Noise hides the cells of the map, and moves an edge by at most 50 units along each axis.
  let here = dustAt(place + 100.0 * (fine.rg - 0.5));
  let billows = saturate(1.9 * fine.b + 0.7 * fine.a - 0.75);
  let bank = smoothstep(0.1, 0.8, here.density * (0.8 + 0.4 * billows)) * (0.75 + 0.55 * billows)
    + THIN_HAZE * (0.4 + billows) * (1.0 - here.burnt);
  let embers = 1.0 - abs(2.0 * fine.a - 1.0);
  let ash = uniforms.ashColor * here.burnt * (0.45 + billows * embers * embers);
  return mix(uniforms.moteColorA, uniforms.moteColorB, hue) * bank * uniforms.haze + ash;
}

// A premultiplied colour that hides the backdrop's haze, as it looks through that haze.
fn behindDust(color: vec4f, pixel: vec2f) -> vec4f {
  if (!hasDustMap() || color.a == 0.0) {
    return color;
  }
  let here = dustAt((pixel * uniforms.pixel - uniforms.viewHalf) * vec2f(1.0, -uniforms.textureUp));
  let bank = smoothstep(0.05, 0.9, here.density);
  let haze = 0.5 * (uniforms.moteColorA + uniforms.moteColorB) * bank * uniforms.haze + 0.7 * uniforms.ashColor * here.burnt;
  return vec4f(color.rgb * (1.0 - 0.6 * max(bank, here.burnt)) + haze * color.a, color.a);
}
