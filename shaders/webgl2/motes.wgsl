import package::layouts::{packBody0, packBody1, unpackBody};
import package::particles::mote::{isSpent, rebornMote, stepMote};

struct Captured {
  @builtin(position) unused: vec4f,
  @location(0) @interpolate(flat, either) motion: vec4u,
  @location(1) @interpolate(flat, either) timing: vec4u,
}

@vertex
fn vertex(@builtin(vertex_index) slot: u32, @location(0) motion: vec4u, @location(1) timing: vec4u) -> Captured {
  var mote = stepMote(unpackBody(motion, timing));
  if (isSpent(slot, mote)) {
    mote = rebornMote(slot, mote);
  }
  return Captured(vec4f(0.0), packBody0(mote), packBody1(mote));
}

// GL wants a fragment stage even when nothing is rasterised.
@fragment
fn fragment() {}
