import package::particles::children::startChild;
import package::particles::feedback::{Captured, capture};

@vertex
fn vertex(@builtin(vertex_index) slot: u32) -> Captured {
  return capture(startChild(slot));
}

// GL wants a fragment stage even when nothing is rasterised.
@fragment
fn fragment() {}
