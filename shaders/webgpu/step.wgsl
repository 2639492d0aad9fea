import package::lib::bindings::uniforms;
import package::particles::advance::advance;
import package::particles::compute::{NO_SLOT, WORKGROUP_SIZE, liveSlot, particles, threadNumber};
import package::particles::particle::MOTES;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let slot = liveSlot(threadNumber(id, groups));
  if (slot == NO_SLOT) {
    return;
  }
  let particle = particles[slot];
  // Much of a ring's live span has died before its burst is over, and only a mote comes back.
  if (particle.age < particle.life || slot >= uniforms.ranges[MOTES].base) {
    particles[slot] = advance(slot, particle);
  }
}
