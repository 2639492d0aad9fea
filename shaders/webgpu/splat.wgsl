import package::layouts::WORKGROUP_SIZE;
import package::lib::bindings::uniforms;
import package::particles::accumulate::splat;
import package::particles::compute::{particles, threadNumber};
import package::particles::light::isShown;
import package::particles::particle::particleSpark;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let slot = uniforms.wideDots + threadNumber(id, groups);
  if (slot < uniforms.dots && isShown(particles[slot].body)) {
    splat(particleSpark(particles[slot]), slot);
  }
}
