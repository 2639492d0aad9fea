import package::layouts::{Billboard, WORKGROUP_SIZE};
import package::lib::bindings::uniforms;
import package::particles::billboard::billboardOf;
import package::particles::compute::threadNumber;

@group(0) @binding(10) var<storage, read_write> quads: array<Billboard>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let quad = threadNumber(id, groups);
  if (uniforms.dots + quad < uniforms.slots) {
    quads[quad] = billboardOf(uniforms.dots + quad);
  }
}
