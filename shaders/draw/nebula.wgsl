// Everything soft behind the stars. It is drawn small, as it has no fine detail to lose.

@if(FEATURES) import package::features::dust_haze::dustHaze;
@if(FEATURES) import package::features::dust_map::hasDustMap;
import package::lib::bindings::{dust, sky, tiled, uniforms};
import package::lib::space::{Screen, coverScreen, dustUv, toWorld};

// World units across the sky tile, for the far clouds and for the nearer wisps.
const FAR_TILE = 2300.0;
const NEAR_TILE = 1300.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let position = toWorld(screen.clip);
  let place = vec2f(dot(position, uniforms.skyAxes.xy), dot(position, uniforms.skyAxes.zw));
  let far = textureSampleLevel(sky, tiled, place / FAR_TILE + uniforms.skyOffset.xy, 0.0);
  let near = textureSampleLevel(sky, tiled, place.yx / NEAR_TILE + uniforms.skyOffset.wz, 0.0);
  let field = textureSampleLevel(dust, tiled, dustUv(position), 0.0);

  let depth = far.rg + 0.3 * (near.gr - 0.5) + 0.07 * (far.a + near.a - 1.0);
  let clouds = saturate(mix((depth - 0.24) * 1.3, 1.0 - abs(depth - 0.6) * 4.0, uniforms.wisps));
  let glow = clouds * clouds;
  // Dark lanes lie before the clouds, whose light catches their edges.
  let lane = mix(far.b, near.b, 0.4);
  let open = smoothstep(0.32, 0.54, lane);
  let rim = open * saturate((0.72 - lane) * 4.0);
  let nebula = (uniforms.nebulaColorA * glow.x + uniforms.nebulaColorB * glow.y) * (0.25 + 0.75 * open)
    + uniforms.nebulaRim * rim * rim * glow.x;
  var haze = mix(uniforms.moteColorA, uniforms.moteColorB, field.g) * field.r * uniforms.haze;
  @if(FEATURES) { if (hasDustMap()) { haze = dustHaze(position, field.g); } }

  let corner = dot(screen.clip, screen.clip) * 0.5;
  let color = (uniforms.spaceColor + nebula + haze) * (1.0 - uniforms.vignette * corner)
    + uniforms.edgeGlow * corner * corner;
  // Stored as its root, which spends the target's 8 bits on the dark tones.
  return vec4f(sqrt(color), 1.0);
}
