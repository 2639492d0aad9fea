import package::lib::bindings::{Kind, clamped, dust, forces, tiled, uniforms};
import package::lib::color::packColor;
import package::lib::random::{halves, hash, random2};
import package::lib::space::{MAX_FORCE, dustUv, heading, targetUv, toClip};
import package::particles::particle::{Particle, fly, vary};

// Spots that a mote tries before it settles for one where the dust is thin.
const BIRTH_TRIES = 7u;

// The share of its glow that a particle keeps after a second.
const GLOW_KEPT = 0.3;

// A new mote somewhere from `low` to `high`, more likely where the dust field is dense.
fn bornMote(slot: u32, low: vec2f, high: vec2f, isSteadyState: bool) -> Particle {
  let kind = uniforms.mote;
  var state = slot ^ hash(u32(uniforms.seed));
  var position = vec2f(0.0);
  var field = vec4f(0.0);
  for (var tries = 0u; tries < BIRTH_TRIES; tries++) {
    position = mix(low, high, random2(&state));
    field = textureSampleLevel(dust, tiled, dustUv(position), 0.0);
    if (random2(&state).x <= mix(1.0, field.r, uniforms.filaments)) {
      break;
    }
  }
  let motion = random2(&state);
  let span = random2(&state);
  let life = vary(kind.life, kind.lifeSpread, span.x);
  let shade = mix(1.0, 0.3 + 0.7 * field.r, uniforms.filaments);
  return Particle(
    position,
    heading(motion.x) * vary(kind.speed, kind.speedSpread, motion.y),
    select(0.0, life * span.y, isSteadyState),
    life,
    0.0,
    (u32(uniforms.moteKind) << 24u) | packColor(mix(uniforms.moteColorA, uniforms.moteColorB, field.g) * shade),
  );
}

// Each mote has a box of its own size, which blurs any clump or hole that crosses the edge.
fn boxOf(slot: u32) -> vec2f {
  return mix(uniforms.viewHalf, uniforms.boxHalf, halves(hash(slot)).y);
}

// Whether a mote is to be reborn.
fn isSpent(slot: u32, mote: Particle) -> bool {
  return !(mote.age < mote.life) || uniforms.reseed > 0.0 || any(abs(mote.position) > boxOf(slot));
}

// A mote that has aged out is reborn anywhere; one that has left the box, along the opposite edge.
fn rebornMote(slot: u32, mote: Particle) -> Particle {
  let isNew = mote.life == 0.0 || uniforms.reseed > 0.0;
  let box = boxOf(slot);
  let outside = abs(mote.position) > box;
  let hasLeft = !isNew && any(outside);
  var low = -box;
  var high = box;
  let wrapped = mote.position - 2.0 * box * round(mote.position / (2.0 * box));
  if (hasLeft && outside.x) {
    low.x = wrapped.x;
    high.x = wrapped.x;
  } else if (hasLeft) {
    // The corner that has just come into the box is left to the motes that enter from the side.
    let corner = clamp(uniforms.cameraShift.x, -box.x, box.x);
    low = vec2f(low.x - min(0.0, corner), wrapped.y);
    high = vec2f(high.x - max(0.0, corner), wrapped.y);
  }
  return bornMote(slot, low, high, isNew || hasLeft);
}

// One frame in the life of a particle.
fn advance(before: Particle, kind: Kind) -> Particle {
  var particle = before;
  particle.position -= uniforms.cameraShift;

  // The force texture is cleared to zero and clamped, so it is sampled only inside its box.
  var push = vec2f(0.0);
  if (kind.response != 0.0 && all(abs(particle.position) < uniforms.boxHalf)) {
    let channels = textureSampleLevel(forces, clamped, targetUv(toClip(particle.position, uniforms.boxHalf)), 0.0);
    push = (channels.xy - channels.zw) * MAX_FORCE * kind.response;
  }
  var current = vec2f(0.0);
  if (kind.flow != 0.0) {
    current = (textureSampleLevel(dust, tiled, dustUv(particle.position), 0.0).ba * 2.0 - 1.0) * kind.flow;
  }
  particle = fly(particle, kind.drag, push + current, uniforms.dt);
  if (kind.response != 0.0 || particle.glow > 0.0) {
    let stirred = select(0.0, length(particle.velocity), any(push != vec2f(0.0)));
    particle.glow = max(stirred, particle.glow * pow(GLOW_KEPT, uniforms.dt));
  }
  return particle;
}
