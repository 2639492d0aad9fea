import package::lib::bindings::uniforms;
import package::particles::accumulate::splat;
import package::particles::advance::{advance, isSpent, rebornMote};
import package::particles::compute::{WORKGROUP_SIZE, particles, threadNumber};
import package::particles::particle::MOTES;

// The same number as in `backend.ts`.
const MOTES_PER_THREAD = 8u;

// No burst waits for a mote's slot, so it is stepped and splatted in one go. Births are few and
// long, and hold up every thread beside them, so each thread saves up its own for the end.
@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let range = uniforms.ranges[MOTES];
  // Neighbouring threads take neighbouring slots.
  let lane = id.x % WORKGROUP_SIZE;
  let first = range.base + (threadNumber(id, groups) - lane) * MOTES_PER_THREAD + lane;
  var spent = 0u;
  for (var i = 0u; i < MOTES_PER_THREAD; i++) {
    let slot = first + i * WORKGROUP_SIZE;
    if (slot >= range.base + range.liveCount) {
      break;
    }
    let mote = advance(particles[slot], uniforms.mote);
    particles[slot] = mote;
    if (isSpent(slot, mote)) {
      spent |= 1u << i;
    } else {
      splat(slot, mote, uniforms.mote);
    }
  }
  for (; spent != 0u; spent &= spent - 1u) {
    let slot = first + firstTrailingBit(spent) * WORKGROUP_SIZE;
    let mote = rebornMote(slot, particles[slot]);
    particles[slot] = mote;
    splat(slot, mote, uniforms.mote);
  }
}
