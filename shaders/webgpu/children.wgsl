import package::layouts::WORKGROUP_SIZE;
import package::lib::bindings::uniforms;
import package::particles::children::startChild;
import package::particles::compute::{particles, threadNumber};

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let slot = threadNumber(id, groups);
  if (slot < uniforms.slots) {
    particles[slot] = startChild(slot);
  }
}
