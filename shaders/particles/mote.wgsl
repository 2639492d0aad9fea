// Motes fill the view, and are reborn in their own slots. Their kind is in the uniforms.

import package::layouts::{Body, Glow, WORKGROUP_SIZE, unpackGlow};
@if(FEATURES) import package::features::dust_map::{dustAt, hasDustMap};
@if(FEATURES) import package::features::lighting::litParticle;
@if(FEATURES) import package::features::strands::{bornInStrand, isInStrand, isStrandNew, moteShade, ridden};
import package::lib::bindings::{dust, tiled, uniforms};
import package::lib::color::packColor;
import package::lib::random::{halves, hash, random2};
import package::lib::space::{dustUv, heading};
import package::particles::body::{currentAt, fly, pushAt, stirred, vary};
import package::particles::light::{Spark, colorOf, sparkOf};

// Spots that a mote tries before it settles for one where the dust is thin.
const BIRTH_TRIES = 7u;
const MOTES_TO_A_PATCH = 8192.0;

// A new mote somewhere from `low` to `high`, more likely where the dust field is dense.
fn bornMote(slot: u32, low: vec2f, high: vec2f, isSteadyState: bool) -> Body {
  let launch = uniforms.moteLaunch;
  var rng = slot ^ hash(u32(uniforms.seed));
  var position = vec2f(0.0);
  var field = vec4f(0.0);
  // Neighbouring slots first try the same patch, so that their light goes to the same part of a cache.
  // The patches lie evenly, and are only as small as the number of motes before them can hide.
  let home = fract(f32(slot / WORKGROUP_SIZE) * vec2f(0.7548777, 0.5698403));
  var reach = min(1.0, sqrt(MOTES_TO_A_PATCH / f32(slot + 1u)));
  for (var tries = 0u; tries < BIRTH_TRIES; tries++) {
    position = mix(low, high, fract(home + reach * random2(&rng)));
    reach = 1.0;
    field = textureSampleLevel(dust, tiled, dustUv(position), 0.0);
    @if(FEATURES) { field.r = select(field.r, dustAt(position).density, hasDustMap()); }
    if (random2(&rng).x <= mix(1.0, field.r, uniforms.filaments)) {
      break;
    }
  }
  let motion = random2(&rng);
  let span = random2(&rng);
  let life = vary(launch.x, launch.y, span.x);
  let shade = mix(1.0, 0.3 + 0.7 * field.r, uniforms.filaments);
  return Body(
    position,
    heading(motion.x) * vary(launch.z, launch.w, motion.y),
    select(0.0, life * span.y, isSteadyState),
    life,
    0.0,
    packColor(mix(uniforms.moteColorA, uniforms.moteColorB, field.g) * shade),
  );
}

// Each mote has a box of its own size, which blurs any clump or hole that crosses the edge.
fn boxOf(slot: u32) -> vec2f {
  return mix(uniforms.viewHalf, uniforms.boxHalf, halves(hash(slot)).y);
}

// Whether a mote is to be reborn.
fn isSpent(slot: u32, mote: Body) -> bool {
  @if(FEATURES) { if (isInStrand(slot)) { return isStrandNew(slot); } }
  return !(mote.age < mote.life) || uniforms.reseed > 0.0 || any(abs(mote.position) > boxOf(slot));
}

// A mote that has aged out is reborn anywhere; one that has left the box, along the opposite edge.
fn rebornMote(slot: u32, mote: Body) -> Body {
  @if(FEATURES) { if (isInStrand(slot)) { return bornInStrand(slot); } }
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

fn stepMote(before: Body) -> Body {
  var mote = before;
  mote.position -= uniforms.cameraShift;
  let flight = uniforms.moteFlight;
  let push = pushAt(mote.position, flight.y);
  mote = fly(mote, flight.x, push + currentAt(mote.position, flight.z), uniforms.moteDt);
  @if(FEATURES) { mote = ridden(mote); }
  mote.glow = stirred(mote, push, uniforms.moteDt);
  return mote;
}

fn moteSpark(slot: u32, mote: Body) -> Spark {
  // Read as vectors: for a struct, ANGLE on Direct3D would copy the whole block of uniforms.
  let glow = unpackGlow(uniforms.moteGlow[0], uniforms.moteGlow[1], uniforms.moteGlow[2], uniforms.moteGlow[3]);
  var color = colorOf(mote, glow, slot);
  @if(FEATURES) { color.a *= moteShade(mote.position); }
  @if(FEATURES) { color = litParticle(color, mote.position, 1.0); }
  return sparkOf(mote.position, mote.velocity * glow.streak, glow.radius, color);
}
