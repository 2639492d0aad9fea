// A child has its slot from its parent's birth, and reads that parent to learn when to start.

import package::layouts::{TRIGGER_COLLISION, TRIGGER_DEATH, loadFlight};
import package::lib::color::{packColor, unpackColor};
import package::lib::packing::unpackPose;
import package::particles::light::progressOf;
import package::particles::particle::{Particle, particleRandom, curvesAt, loadParticle, runOf};
import package::particles::travel::travel;

// A slot after the step, started if it is a child whose moment has come.
fn startChild(slot: u32) -> Particle {
  var child = loadParticle(slot);
  if (child.body.life >= 0.0) {
    return child;
  }
  let run = runOf(slot);
  let flight = loadFlight(child.traits.emitter);
  let number = slot - u32(run.first) + u32(run.sibling);
  let parentSlot = run.parentFirst + f32(number / u32(flight.slotsPerParent));
  if (parentSlot < run.parentRun.x || parentSlot >= run.parentRun.y) {
    return child;
  }

  let parent = loadParticle(u32(parentSlot));
  let lived = min(parent.body.age, parent.body.life);
  var moment = (f32(number % u32(flight.slotsPerParent)) + particleRandom(child, 2u).x) / flight.pathRate;
  if (flight.trigger == TRIGGER_DEATH) {
    moment = parent.body.life;
  } else if (flight.trigger == TRIGGER_COLLISION) {
    moment = parent.traits.hitAge;
  }
  if (parent.body.life <= 0.0 || moment > lived) {
    return child;
  }

  // The parent may have flown on since that moment.
  let since = max(0.0, lived - moment);
  let velocity = parent.body.velocity * curvesAt(parent.traits.emitter, progressOf(parent.body)).speed;
  let gravity = loadFlight(parent.traits.emitter).gravity * unpackPose(parent.traits.pose).y;
  let fall = select(gravity * since, vec2f(0.0), parent.traits.hitAge < moment);
  child.body.position += parent.body.position - (velocity - fall / 2.0) * since;
  child.body.velocity += (velocity - fall) * flight.inheritVelocity;
  child.body.life = -child.body.life;
  if (flight.inheritColor > 0.0) {
    child.body.look = (child.body.look & 0xff000000u) | packColor(unpackColor(parent.body.look));
  }
  return travel(child, flight, parent.body.age - moment);
}
