import package::particles::advance::advance;
import package::particles::compute::{NO_SLOT, WORKGROUP_SIZE, liveSlot, particles, threadNumber};

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let slot = liveSlot(threadNumber(id, groups));
  if (slot != NO_SLOT) {
    particles[slot] = advance(slot, particles[slot]);
  }
}
