// Everything soft behind the stars. It is drawn small, as it has no fine detail to lose.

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
  let far = textureSampleLevel(sky, tiled, position / FAR_TILE + uniforms.skyOffset.xy, 0.0);
  let near = textureSampleLevel(sky, tiled, position.yx / NEAR_TILE + uniforms.skyOffset.wz, 0.0);
  let field = textureSampleLevel(dust, tiled, dustUv(position), 0.0);

  let clouds = saturate((far.rg + 0.3 * (near.gr - 0.5) - 0.36) * 1.7);
  let glow = clouds * clouds;
  let lanes = mix(0.25, 1.0, smoothstep(0.3, 0.62, mix(far.b, near.b, 0.4)));
  let nebula = (uniforms.nebulaColorA * glow.x + uniforms.nebulaColorB * glow.y) * lanes;
  let haze = mix(uniforms.moteColorA, uniforms.moteColorB, field.g) * field.r * uniforms.haze;

  let corner = dot(screen.clip, screen.clip) * 0.5;
  let color = (uniforms.spaceColor + nebula + haze) * (1.0 - uniforms.vignette * corner)
    + uniforms.edgeGlow * corner * corner;
  // Stored as its root, which spends the target's 8 bits on the dark tones.
  return vec4f(sqrt(color), 1.0);
}
