import package::lib::bindings::{Kind, uniforms};
import package::lib::color::{peak, unpackColor};
import package::lib::random::{halves, hash};
import package::lib::space::{PI, targetUv, toClip};
import package::particles::particle::Particle;

// Sizes in pixels of the particle light. A smaller dot would flicker as it crossed pixels.
const MIN_RADIUS = 1.5;
const MAX_RADIUS = 9.0;
const MAX_STREAK = 20.0;

// The speed at which a stirred particle has half of its kind's `stir`.
const HALF_STIRRED = 125.0;

// What a particle adds to the picture: a dot, drawn out along its velocity.
struct Spark {
  clip: vec2f,
  // The middle, and half the streak, in the light's pixels.
  centre: vec2f,
  streak: vec2f,
  radius: f32,
  // The sum over all its pixels, so that neither resolution nor streak changes the light.
  energy: vec3f,
}

// Whether a particle is alive, and near enough to the view for its light to reach it.
fn isShown(particle: Particle) -> bool {
  let beyond = (abs(particle.position) - uniforms.viewHalf) * uniforms.lightScale;
  return particle.age < particle.life && all(beyond < vec2f(MAX_RADIUS + MAX_STREAK / 2.0));
}

fn colorOf(particle: Particle, kind: Kind) -> vec3f {
  let t = particle.age / particle.life;
  let own = unpackColor(particle.look);
  let heat = saturate(1.0 - t / max(kind.hotShare, 1e-6)) * f32(kind.hotShare > 0.0);
  let ramp = mix(own * mix(vec3f(1.0), kind.coldColor, t), kind.hotColor, heat * heat);

  let glow2 = particle.glow * particle.glow;
  let stirred = glow2 / (glow2 + HALF_STIRRED * HALF_STIRRED);
  let lit = mix(own / max(peak(own), 0.01), kind.hotColor, stirred) * stirred * kind.stir;

  let fadeIn = select(1.0, saturate(t / max(kind.fadeIn, 1e-6)), kind.fadeIn > 0.0);
  return (ramp + lit) * kind.brightness * fadeIn * pow(max(1.0 - t, 1e-6), kind.fade);
}

fn sparkOf(slot: u32, particle: Particle, kind: Kind) -> Spark {
  // A few are far brighter than the rest; the factor averages 1.
  var gain = 1.0;
  if (kind.sparkle != 0.0) {
    gain = mix(1.0, pow(halves(hash(slot)).x, 23.0) * 24.0, kind.sparkle);
  }
  let radius = kind.radius * uniforms.lightScale;

  let travel = particle.velocity * vec2f(1.0, -uniforms.textureUp) * kind.streak * uniforms.lightScale;
  let clip = toClip(particle.position, uniforms.viewHalf);
  return Spark(
    clip,
    targetUv(clip) * uniforms.lightSize,
    0.5 * travel * MAX_STREAK / max(length(travel), MAX_STREAK),
    clamp(radius, MIN_RADIUS, MAX_RADIUS),
    colorOf(particle, kind) * gain * (PI / 2.0) * radius * radius,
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
