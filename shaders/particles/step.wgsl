// A step gathers: each slot fetches its particle from wherever that lay, so the living stay packed
// in drawing order, emitter by emitter and oldest first, and no slot is ever allocated on the GPU.

import package::layouts::{BIRTH_TEXELS, CARRIER_TEXELS, RUN_TEXELS, loadCarrier, loadFlight};
import package::lib::bindings::uniforms;
import package::lib::packing::{packPose, unpackPose};
import package::lib::space::{heading, rotate};
import package::particles::particle::{NEVER, Particle, loadParticle, runOf};
import package::particles::travel::travel;

// A particle that has moved and turned with its play.
fn carry(before: Particle) -> Particle {
  var particle = before;
  let carriers = uniforms.runs * RUN_TEXELS + uniforms.births * BIRTH_TEXELS;
  let carrier = loadCarrier(carriers + (particle.traits.ids >> 16u) * CARRIER_TEXELS);
  let turn = heading(carrier.turn);
  particle.body.position = carrier.centre + carrier.shift + rotate(particle.body.position - carrier.centre, turn);
  particle.body.velocity = rotate(particle.body.velocity, turn);
  let pose = unpackPose(particle.traits.pose);
  let angle = pose.x + carrier.turn;
  particle.traits.pose = packPose(angle, pose.y);
  return particle;
}

fn stepSlot(slot: u32) -> Particle {
  let run = runOf(slot);
  let index = slot - u32(run.first);
  let isNewborn = index >= u32(run.kept);
  var particle = loadParticle(select(u32(run.keptFrom) + index, u32(run.bornFrom) + index - u32(run.kept), isNewborn));
  particle.traits.emitter = u32(run.emitter);
  let flight = loadFlight(particle.traits.emitter);

  var seconds = uniforms.dt;
  if (isNewborn) {
    seconds = particle.traits.hitAge;
    particle.traits.hitAge = NEVER;
  }
  // A waiting child keeps its age, and its place as an offset from its parent.
  if (particle.body.life <= 0.0) {
    return particle;
  }
  if (!isNewborn) {
    particle.body.position -= uniforms.cameraShift;
    if (flight.isCarried > 0.0) {
      particle = carry(particle);
    }
  }
  return travel(particle, flight, seconds);
}
