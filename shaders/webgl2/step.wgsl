import package::lib::bindings::uniforms;
import package::particles::advance::{advance, isSpent, rebornMote};
import package::particles::particle::{MOTES, kindOf};
import package::particles::feedback::{ParticleIn, ParticleOut, fromAttributes, toFeedback};

@vertex
fn vertex(@builtin(vertex_index) slot: u32, row: ParticleIn) -> ParticleOut {
  let before = fromAttributes(row);
  var particle = advance(before, kindOf(before));
  if (slot >= uniforms.ranges[MOTES].base && isSpent(slot, particle)) {
    particle = rebornMote(slot, particle);
  }
  return toFeedback(particle);
}

// GL wants a fragment stage even when nothing is rasterised.
@fragment
fn fragment() {}
