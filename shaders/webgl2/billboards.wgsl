import package::layouts::{packBillboard0, packBillboard1, packBillboard2};
import package::lib::bindings::uniforms;
import package::particles::billboard::billboardOf;
import package::particles::feedback::Captured;

@vertex
fn vertex(@builtin(vertex_index) quad: u32) -> Captured {
  let board = billboardOf(uniforms.dots + quad);
  return Captured(vec4f(0.0), packBillboard0(board), packBillboard1(board), packBillboard2(board));
}

// GL wants a fragment stage even when nothing is rasterised.
@fragment
fn fragment() {}
