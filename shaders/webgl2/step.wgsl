import package::particles::advance::advance;
import package::particles::feedback::{ParticleIn, ParticleOut, fromAttributes, toFeedback};

@vertex
fn vertex(@builtin(vertex_index) slot: u32, row: ParticleIn) -> ParticleOut {
  return toFeedback(advance(slot, fromAttributes(row)));
}

// GL wants a fragment stage even when nothing is rasterised.
@fragment
fn fragment() {}
