// The textures of floats that the CPU fills. `package::layouts` reads records out of them.

import package::layouts::{SLOTS_PER_ROW, TABLE_WIDTH};
import package::lib::bindings::{plan, records, tables};

fn texelOf(at: u32) -> vec2u {
  return vec2u(at & (TABLE_WIDTH - 1u), at / TABLE_WIDTH);
}

// Where one of a slot's three texels lies in `state` or `billboards`.
fn slotPart(slot: u32, part: u32) -> vec2u {
  return vec2u(3u * (slot & (SLOTS_PER_ROW - 1u)) + part, slot / SLOTS_PER_ROW);
}

fn recordPart(index: u32, part: u32) -> vec4f {
  return textureLoad(records, texelOf(index * 4u + part), 0);
}

fn planAt(at: u32) -> vec4f {
  return textureLoad(plan, texelOf(at), 0);
}

fn tableAt(at: u32) -> vec4f {
  return textureLoad(tables, texelOf(at), 0);
}

// Of `count` records in `plan`, sorted by their first word, the last whose word is at most `key`.
fn findInPlan(start: u32, texels: u32, count: u32, key: u32) -> u32 {
  var low = 0u;
  var high = count - 1u;
  while (low < high) {
    let middle = (low + high + 1u) >> 1u;
    if (u32(planAt(start + middle * texels).x) <= key) {
      low = middle;
    } else {
      high = middle - 1u;
    }
  }
  return start + low * texels;
}
