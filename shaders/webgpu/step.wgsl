import package::particles::advance::advance;
import package::particles::compute::{NO_SLOT, WORKGROUP_SIZE, particles, ringSlot, threadNumber};
import package::particles::particle::kindOf;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let slot = ringSlot(threadNumber(id, groups));
  if (slot == NO_SLOT) {
    return;
  }
  let particle = particles[slot];
  // Much of a ring's live span has died before its burst is over.
  if (particle.age < particle.life) {
    particles[slot] = advance(particle, kindOf(particle));
  }
}
