// A particle that an emitter has made, and what its emitter's curves say of it.

@if(FEATURES) import package::features::lighting::{DOT_SHARE, litParticle};
import package::layouts::{
  Body, CURVES_AT, Glow, RUN_TEXELS, Run, Traits, loadContents, loadGlow, loadRun, loadSample,
  unpackBody, unpackTraits,
};
import package::lib::bindings::{state, uniforms};
import package::lib::color::unpackColor;
import package::lib::packing::unpackPose;
import package::lib::random::{halves, hash};
import package::lib::tables::{findInPlan, slotPart};
import package::particles::light::{Spark, colorOf, progressOf, sparkOf};

// The `hitAge` of a particle that has hit nothing.
const NEVER = 1e9;

struct Particle {
  body: Body,
  traits: Traits,
}

// A slot as the last kernel left it.
fn loadParticle(slot: u32) -> Particle {
  return Particle(
    unpackBody(textureLoad(state, slotPart(slot, 0u), 0), textureLoad(state, slotPart(slot, 1u), 0)),
    unpackTraits(textureLoad(state, slotPart(slot, 2u), 0)),
  );
}

fn runOf(slot: u32) -> Run {
  return loadRun(findInPlan(0u, RUN_TEXELS, uniforms.runs, slot));
}

fn seedOf(particle: Particle) -> u32 {
  return particle.traits.ids & 0xffffu;
}

// Two numbers in 0..1 that are the same all through a particle's life, and differ by `purpose`.
fn particleRandom(particle: Particle, purpose: u32) -> vec2f {
  return halves(hash(seedOf(particle) + (purpose << 16u)));
}

struct Curves {
  color: vec4f,
  size: f32,
  speed: f32,
}

fn curvesAt(emitter: u32, progress: f32) -> Curves {
  let last = loadContents(emitter).lastSample;
  let place = progress * last;
  let before = loadSample(emitter + CURVES_AT + u32(place));
  let after = loadSample(emitter + CURVES_AT + u32(min(place + 1.0, last)));
  let share = fract(place);
  return Curves(
    mix(vec4f(unpackColor(u32(before.color)), before.alpha), vec4f(unpackColor(u32(after.color)), after.alpha), share),
    mix(before.size, after.size, share),
    mix(before.speed, after.speed, share),
  );
}

// How a particle looks now, whichever way it is drawn.
struct Appearance {
  // Not premultiplied.
  color: vec4f,
  // A factor on its radius, or on its image's size.
  size: f32,
  velocity: vec2f,
}

fn appearanceOf(particle: Particle, glow: Glow) -> Appearance {
  let curves = curvesAt(particle.traits.emitter, progressOf(particle.body));
  let size = mix(glow.sizeRange.x, glow.sizeRange.y, particleRandom(particle, 1u).x);
  return Appearance(
    colorOf(particle.body, glow, seedOf(particle)) * curves.color,
    curves.size * size * unpackPose(particle.traits.pose).y,
    particle.body.velocity * curves.speed * f32(particle.body.age >= 0.0),
  );
}

fn particleSpark(particle: Particle) -> Spark {
  let glow = loadGlow(particle.traits.emitter);
  var now = appearanceOf(particle, glow);
  @if(FEATURES) { now.color = litParticle(now.color, particle.body.position, DOT_SHARE); }
  return sparkOf(particle.body.position, now.velocity * glow.streak, glow.radius * now.size, now.color);
}
