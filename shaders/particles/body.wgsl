// What moves every particle, a mote or not.

import package::layouts::Body;
import package::lib::bindings::{clamped, dust, forces, tiled, uniforms};
import package::lib::space::{dustUv, targetUv, toClip};

// The share of its glow that a particle keeps after a second.
const GLOW_KEPT = 0.3;

// `middle`, varied by up to the share `spread` either way as `chance` runs over 0..1.
fn vary(middle: f32, spread: f32, chance: f32) -> f32 {
  return middle * (1.0 + spread * (2.0 * chance - 1.0));
}

// Flies a body for `dt` under drag and a steady acceleration. Exact, so any frame rate agrees.
fn fly(before: Body, drag: f32, acceleration: vec2f, dt: f32) -> Body {
  var body = before;
  // `glide` is the time that the velocity is worth. For slight drag its closed form is all rounding.
  let slowing = drag * dt;
  let isSlight = slowing < 0.02;
  let safe = max(slowing, 0.02);
  let glide = dt * select((1.0 - exp(-safe)) / safe, 1.0 - slowing / 2.0 + slowing * slowing / 6.0, isSlight);
  let gather = dt * select((dt - glide) / safe, dt * (0.5 - slowing / 6.0), isSlight);
  body.position += body.velocity * glide + acceleration * gather;
  body.velocity = body.velocity * (1.0 - drag * glide) + acceleration * glide;
  body.age += dt;
  return body;
}

// The acceleration from the frame's forces. Their texture is clamped, so it is read only inside its box.
fn pushAt(position: vec2f, response: f32) -> vec2f {
  var push = vec2f(0.0);
  if (response * uniforms.forceScale != 0.0 && all(abs(position) < uniforms.boxHalf)) {
    let channels = saturate(textureSampleLevel(forces, clamped, targetUv(toClip(position, uniforms.boxHalf)), 0.0));
    push = (channels.xy - channels.zw) * uniforms.forceScale * response;
  }
  return push;
}

// The acceleration along the dust's current.
fn currentAt(position: vec2f, flow: f32) -> vec2f {
  var current = vec2f(0.0);
  if (flow != 0.0) {
    current = (textureSampleLevel(dust, tiled, dustUv(position), 0.0).ba * 2.0 - 1.0) * flow;
  }
  return current;
}

// A body's glow after `dt` under a push.
fn stirred(body: Body, push: vec2f, dt: f32) -> f32 {
  return max(select(0.0, length(body.velocity), any(push != vec2f(0.0))), body.glow * pow(GLOW_KEPT, dt));
}
