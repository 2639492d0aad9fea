import package::lib::bindings::uniforms;
import package::particles::particle::{MOTES, Particle};

// The most that compatibility mode allows.
const WORKGROUP_SIZE = 128u;

const NO_SLOT = 0xffffffffu;

// The fixed-point value of a light of 1 in the accumulator: atomics add only integers.
const LIGHT_UNIT = 2048.0;

@group(0) @binding(10) var<storage, read_write> particles: array<Particle>;

// A dispatch is folded into rows when it has more workgroups than one dimension allows.
fn threadNumber(id: vec3u, groups: vec3u) -> u32 {
  return id.x + id.y * groups.x * WORKGROUP_SIZE;
}

// The slot of the `number`-th particle of the two rings' live spans laid end to end.
fn ringSlot(number: u32) -> u32 {
  var rest = number;
  for (var i = 0u; i < MOTES; i++) {
    let range = uniforms.ranges[i];
    if (rest < range.liveCount) {
      let offset = range.liveStart + rest;
      return range.base + select(offset, offset - range.size, offset >= range.size);
    }
    rest -= range.liveCount;
  }
  return NO_SLOT;
}
