import package::layouts::WORKGROUP_SIZE;
import package::lib::bindings::uniforms;
import package::particles::compute::{particles, threadNumber};
import package::particles::spawn::spawn;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let ordinal = threadNumber(id, groups);
  if (ordinal < uniforms.born) {
    particles[uniforms.bornFirst + ordinal] = spawn(ordinal);
  }
}
