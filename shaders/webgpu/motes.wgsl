import package::layouts::{Body, MOTES_PER_THREAD, WORKGROUP_SIZE};
import package::lib::bindings::uniforms;
import package::particles::accumulate::splat;
import package::particles::compute::threadNumber;
import package::particles::light::isShown;
import package::particles::mote::{isSpent, moteSpark, rebornMote, stepMote};

@group(0) @binding(10) var<storage, read_write> motes: array<Body>;

fn splatMote(slot: u32, mote: Body) {
  if (isShown(mote)) {
    splat(moteSpark(slot, mote));
  }
}

// Nothing else reads a mote, so it is stepped and splatted in one go. Births are few and long, and
// hold up every thread beside them, so each thread saves up its own for the end.
@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  // Neighbouring threads take neighbouring slots.
  let lane = id.x % WORKGROUP_SIZE;
  let first = (threadNumber(id, groups) - lane) * MOTES_PER_THREAD + lane;
  var spent = 0u;
  for (var i = 0u; i < MOTES_PER_THREAD; i++) {
    let slot = first + i * WORKGROUP_SIZE;
    if (slot >= uniforms.motes) {
      break;
    }
    let mote = stepMote(motes[slot]);
    motes[slot] = mote;
    if (isSpent(slot, mote)) {
      spent |= 1u << i;
    } else {
      splatMote(slot, mote);
    }
  }
  for (; spent != 0u; spent &= spent - 1u) {
    let slot = first + firstTrailingBit(spent) * WORKGROUP_SIZE;
    let mote = rebornMote(slot, motes[slot]);
    motes[slot] = mote;
    splatMote(slot, mote);
  }
}
