import package::lib::bindings::uniforms;
import package::particles::compute::{WORKGROUP_SIZE, particles, threadNumber};
import package::particles::particle::{CUES, EFFECTS};
import package::particles::spawn::spawn;

// One thread for each particle born this frame: the cues first, then the effects.
@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let number = threadNumber(id, groups);
  let cues = uniforms.ranges[CUES].bornCount;
  let range = uniforms.ranges[select(EFFECTS, CUES, number < cues)];
  let ordinal = select(number - cues, number, number < cues);
  if (ordinal >= range.bornCount) {
    return;
  }
  let slot = range.base + (range.bornStart + ordinal) % range.size;
  particles[slot] = spawn(range, slot);
}
