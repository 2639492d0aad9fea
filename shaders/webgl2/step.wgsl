import package::lib::bindings::uniforms;
import package::particles::advance::{advance, advanceMote};
import package::particles::particle::{MOTES, kindOf};
import package::particles::feedback::{ParticleIn, ParticleOut, fromAttributes, toFeedback};

@vertex
fn vertex(@builtin(vertex_index) slot: u32, row: ParticleIn) -> ParticleOut {
  let particle = fromAttributes(row);
  if (slot >= uniforms.ranges[MOTES].base) {
    return toFeedback(advanceMote(slot, particle));
  }
  return toFeedback(advance(particle, kindOf(particle)));
}

// GL wants a fragment stage even when nothing is rasterised.
@fragment
fn fragment() {}
