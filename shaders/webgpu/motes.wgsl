import package::layouts::{Body, MOTES_PER_THREAD, WORKGROUP_SIZE};
import package::lib::bindings::uniforms;
import package::particles::accumulate::splat;
import package::particles::compute::threadNumber;
import package::particles::light::isShown;
import package::particles::mote::{isSpent, moteSpark, rebornMote, stepMote};

@group(0) @binding(10) var<storage, read_write> motes: array<Body>;

fn splatMote(slot: u32, mote: Body) {
  if (isShown(mote) & (uniforms.wideMotes == 0u)) {
    splat(moteSpark(slot, mote), slot);
  }
}

// A mote is stepped and splatted in one go, so that it is read once. Births are few and long, and
// hold up every thread beside them, so each thread puts off its own until the end.
@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  // Neighbouring threads take neighbouring slots.
  let lane = id.x % WORKGROUP_SIZE;
  let first = (threadNumber(id, groups) - lane) * MOTES_PER_THREAD + lane;
  var putOff = 0u;
  for (var i = 0u; first + i * WORKGROUP_SIZE < uniforms.motes; i++) {
    let slot = first + i * WORKGROUP_SIZE;
    let mote = stepMote(motes[slot]);
    motes[slot] = mote;
    if (isSpent(slot, mote)) {
      putOff |= 1u << i;
    } else {
      splatMote(slot, mote);
    }
    if (i == MOTES_PER_THREAD - 1u) {
      break;
    }
  }
  for (; putOff != 0u; putOff &= putOff - 1u) {
    let slot = first + firstTrailingBit(putOff) * WORKGROUP_SIZE;
    let mote = rebornMote(slot, motes[slot]);
    motes[slot] = mote;
    splatMote(slot, mote);
  }
}
