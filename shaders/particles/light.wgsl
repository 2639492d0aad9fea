import package::layouts::{Body, Glow, MAX_DOT_RADIUS, MAX_DOT_STREAK};
import package::lib::bindings::uniforms;
import package::lib::color::{peak, unpackColor};
import package::lib::random::{halves, hash};
import package::lib::space::{PI, targetUv, toClip};

// In pixels of the particle light. A smaller dot would flicker as it crossed pixels.
const MIN_RADIUS = 1.5;

// The speed at which a stirred particle has half of its kind's `stir`.
const HALF_STIRRED = 125.0;

// What a particle adds to the picture: a dot, drawn out along its velocity. WGSL has taken the name `dot`.
struct Spark {
  clip: vec2f,
  // The middle, and half the streak, in the light's pixels.
  centre: vec2f,
  streak: vec2f,
  radius: f32,
  // The sum over all its pixels, so that neither resolution nor streak changes the light.
  energy: vec3f,
}

// Whether a particle is alive, and near enough to the view for a dot's light to reach it.
fn isShown(body: Body) -> bool {
  let beyond = (abs(body.position) - uniforms.viewHalf) * uniforms.lightScale;
  return max(body.age, 0.0) < body.life && all(beyond < vec2f(MAX_DOT_RADIUS + MAX_DOT_STREAK / 2.0));
}

// How much of its life has passed, 0..1.
fn progressOf(body: Body) -> f32 {
  return saturate(body.age / max(body.life, 1e-6));
}

// A body's colour, and how far it has faded in and not yet out.
fn colorOf(body: Body, glow: Glow, seed: u32) -> vec4f {
  let t = progressOf(body);
  let own = unpackColor(body.look);
  let heat = saturate(1.0 - t / max(glow.hotShare, 1e-6)) * f32(glow.hotShare > 0.0);
  let ramp = mix(own * mix(vec3f(1.0), glow.coldColor, t), glow.hotColor, heat * heat);

  let glow2 = body.glow * body.glow;
  let stir = glow2 / (glow2 + HALF_STIRRED * HALF_STIRRED);
  let lit = mix(own / max(peak(own), 0.01), glow.hotColor, stir) * stir * glow.stir;

  // A few are far brighter than the rest; the factor averages 1.
  var gain = glow.brightness;
  if (glow.sparkle != 0.0) {
    gain *= mix(1.0, pow(halves(hash(seed)).x, 23.0) * 24.0, glow.sparkle);
  }
  let fadeIn = select(1.0, saturate(t / max(glow.fadeIn, 1e-6)), glow.fadeIn > 0.0);
  return vec4f((ramp + lit) * gain, fadeIn * pow(max(1.0 - t, 1e-6), glow.fade));
}

// `streak` and `size`, its radius, are in world units.
fn sparkOf(position: vec2f, streak: vec2f, size: f32, color: vec4f) -> Spark {
  let radius = size * uniforms.lightScale;
  let travel = streak * vec2f(1.0, -uniforms.textureUp) * uniforms.lightScale;
  let clip = toClip(position, uniforms.viewHalf);
  return Spark(
    clip,
    targetUv(clip) * uniforms.lightSize,
    0.5 * travel * MAX_DOT_STREAK / max(length(travel), MAX_DOT_STREAK),
    clamp(radius, MIN_RADIUS, MAX_DOT_RADIUS),
    color.rgb * color.a * (PI / 2.0) * radius * radius,
  );
}

// The share of a spark's energy that falls on the pixel at `offset` from its middle.
fn falloff(offset: vec2f, streak: vec2f, radius: f32) -> f32 {
  let length2 = dot(streak, streak);
  let away = offset - streak * clamp(dot(offset, streak) / max(length2, 1e-6), -1.0, 1.0);
  let area = (PI / 2.0) * radius * radius + (8.0 / 3.0) * radius * sqrt(length2);
  return max(0.0, 1.0 - dot(away, away) / (radius * radius)) / area;
}

// However many particles pile up, their light stays under 1 / `compression`, and keeps its hue.
fn compress(light: vec3f) -> vec3f {
  return light / (1.0 + uniforms.compression * peak(light));
}
