import package::particles::feedback::{Captured, capture};
import package::particles::step::stepSlot;

@vertex
fn vertex(@builtin(vertex_index) slot: u32) -> Captured {
  return capture(stepSlot(slot));
}

// GL wants a fragment stage even when nothing is rasterised.
@fragment
fn fragment() {}
