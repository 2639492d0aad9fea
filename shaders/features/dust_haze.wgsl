// The glow of the dust that a program lays out, which shows it even where there are few motes.

import package::features::dust_map::dustAt;
import package::features::flow::fluidAt;
import package::lib::bindings::{sky, tiled, uniforms};
import package::lib::space::dustUv;

// The haze is drawn as the flow would have moved it in so many seconds.
const LAG = 0.2;

// `hue` is a mote's there.
fn dustHaze(position: vec2f, hue: f32) -> vec3f {
  let place = position - LAG * (fluidAt(position).xy - uniforms.fluidCurrent - dustAt(position).current);
  let broad = textureSampleLevel(sky, tiled, 2.0 * dustUv(place), 0.0);
  let fine = textureSampleLevel(sky, tiled, 5.0 * dustUv(place + 160.0 * (broad.rg - 0.5)), 0.0);
  // Noise hides the cells of the map, and moves an edge by less than one of the rules'.
  let here = dustAt(place + 70.0 * (fine.rg - 0.5));
  let billows = saturate(1.9 * fine.b + 0.7 * fine.a - 0.75);
  let bank = smoothstep(0.05, 0.9, here.density * (0.8 + 0.4 * billows)) * (0.7 + 0.6 * billows);
  let embers = 1.0 - abs(2.0 * fine.a - 1.0);
  let ash = uniforms.ashColor * here.burnt * (0.45 + billows * embers * embers);
  return mix(uniforms.moteColorA, uniforms.moteColorB, hue) * bank * uniforms.haze + ash;
}
