import package::lib::bindings::uniforms;
import package::particles::accumulate::splat;
import package::particles::advance::{advance, recycleMote};
import package::particles::compute::{WORKGROUP_SIZE, particles, threadNumber};
import package::particles::particle::MOTES;

// No burst waits for a mote's slot, so it is stepped and splatted in one go, and read only once.
@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let number = threadNumber(id, groups);
  if (number < uniforms.ranges[MOTES].liveCount) {
    let slot = uniforms.ranges[MOTES].base + number;
    let mote = recycleMote(slot, advance(particles[slot], uniforms.mote));
    particles[slot] = mote;
    splat(slot, mote, uniforms.mote);
  }
}
