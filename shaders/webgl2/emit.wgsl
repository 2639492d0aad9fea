import package::lib::bindings::uniforms;
import package::particles::feedback::{ParticleOut, toFeedback};
import package::particles::particle::{CUES, EFFECTS};
import package::particles::spawn::spawn;

@vertex
fn vertex(@builtin(vertex_index) slot: u32) -> ParticleOut {
  let range = uniforms.ranges[select(EFFECTS, CUES, slot < uniforms.ranges[EFFECTS].base)];
  return toFeedback(spawn(range, slot));
}

// GL wants a fragment stage even when nothing is rasterised.
@fragment
fn fragment() {}
