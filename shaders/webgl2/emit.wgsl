import package::lib::bindings::uniforms;
import package::particles::feedback::{Captured, capture};
import package::particles::spawn::spawn;

@vertex
fn vertex(@builtin(vertex_index) slot: u32) -> Captured {
  return capture(spawn(slot - uniforms.bornFirst));
}

// GL wants a fragment stage even when nothing is rasterised.
@fragment
fn fragment() {}
