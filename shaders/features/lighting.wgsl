// The light of `Lights`, for any shader that is linked with the features. Both fields cover the view.

import package::lib::bindings::{clamped, uniforms};
import package::lib::color::peak;
import package::lib::space::{targetUv, toClip};

// The colour that falls on each point.
@group(0) @binding(40) var lightColors: texture_2d<f32>;
// The direction to the lights: the sum of (x + 1) / 2, (y + 1) / 2, z and 1, each times a light's strength.
@group(0) @binding(41) var lightDirections: texture_2d<f32>;

// How much of the light a particle throws back, for each unit of its own brightness up to `PALEST`.
const SCATTER = 2.5;
const PALEST = 0.4;
// Sparks and trails are lights themselves, and their colours mean something, so they take only this share.
const DOT_SHARE = 0.15;
// Even black paint throws back this share, so art that has its shading painted in is lit on its dark side too.
const SHEEN = 0.2;

// A particle's colour and alpha in that share of the light. One that shines brightly by itself is little changed.
fn litParticle(own: vec4f, position: vec2f, share: f32) -> vec4f {
  let color = own.rgb;
  var lit = color;
  if (all(abs(position - uniforms.litCentre) < uniforms.litHalf)) {
    let light = textureSampleLevel(lightColors, clamped, targetUv(toClip(position, uniforms.viewHalf)), 0.0).rgb;
    let taken = min(peak(color), PALEST) * share;
    // Its own hue gives way, or blue dust in a yellow light would turn green.
    lit = color * (1.0 - taken / max(peak(color), 1e-6) * saturate(2.0 * peak(light)) * 0.8) + light * taken * SCATTER;
  }
  return vec4f(lit, own.a);
}

// What the lights add to a surface at a pixel of the picture. `gloss` is the strength of its highlight.
fn litSurface(pixel: vec2f, paint: vec4f, normal: vec3f, gloss: f32) -> vec3f {
  let uv = pixel * uniforms.pixel / (2.0 * uniforms.viewHalf);
  let light = textureSampleLevel(lightColors, clamped, uv, 0.0).rgb;
  let sum = textureSampleLevel(lightDirections, clamped, uv, 0.0);
  let direction = vec3f(2.0 * sum.xy - sum.w, sum.z) / max(sum.w, 1e-4);
  let glint = pow(max(0.0, dot(normal, normalize(direction + vec3f(0.0, 0.0, 1.001)))), 18.0);
  return light * f32(uniforms.litHalf.x > 0.0) * (mix(paint.rgb, paint.aaa, SHEEN) * max(0.0, dot(normal, direction)) * 2.0 + paint.a * gloss * glint);
}
