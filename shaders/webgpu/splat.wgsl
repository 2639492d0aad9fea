import package::particles::accumulate::splat;
import package::particles::compute::{NO_SLOT, WORKGROUP_SIZE, particles, ringSlot, threadNumber};
import package::particles::particle::kindOf;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let slot = ringSlot(threadNumber(id, groups));
  if (slot != NO_SLOT) {
    let particle = particles[slot];
    splat(slot, particle, kindOf(particle));
  }
}
