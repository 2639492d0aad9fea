// Sweeps a move against the frame's obstacles, so that no speed carries a particle through one.

import package::layouts::loadObstacle;
import package::lib::bindings::uniforms;
import package::lib::space::{directionOf, rotate};

struct Hit {
  // The share of the move that is made; over 1 if it hits nothing.
  share: f32,
  normal: vec2f,
  // How far inside the move began.
  depth: f32,
}

fn miss() -> Hit {
  return Hit(2.0, vec2f(0.0), 0.0);
}

fn hitCircle(start: vec2f, shift: vec2f, radius: f32) -> Hit {
  let distance = length(start);
  if (distance < radius) {
    return Hit(0.0, directionOf(start), radius - distance);
  }
  let way = directionOf(shift);
  let nearest = -dot(start, way);
  let aside = start + way * nearest;
  let chord2 = radius * radius - dot(aside, aside);
  if (nearest <= 0.0 || chord2 <= 0.0) {
    return miss();
  }
  let reach = max(0.0, nearest - sqrt(chord2));
  return Hit(reach / max(length(shift), 1e-12), directionOf(start + way * reach), 0.0);
}

fn hitBox(start: vec2f, shift: vec2f, extent: vec2f) -> Hit {
  let depth = extent - abs(start);
  if (all(depth > vec2f(0.0))) {
    let side = select(vec2f(-1.0), vec2f(1.0), start > vec2f(0.0));
    return Hit(0.0, select(vec2f(0.0, side.y), vec2f(side.x, 0.0), depth.x < depth.y), min(depth.x, depth.y));
  }
  let way = select(vec2f(1.0), vec2f(-1.0), shift < vec2f(0.0));
  let pace = max(abs(shift), vec2f(1e-12));
  let enters = (-extent - start * way) / pace;
  let leaves = (extent - start * way) / pace;
  let share = max(enters.x, enters.y);
  if (share < 0.0 || share > min(leaves.x, leaves.y)) {
    return miss();
  }
  return Hit(share, select(vec2f(0.0, -way.y), vec2f(-way.x, 0.0), enters.x > enters.y), 0.0);
}

// A move against the frame's obstacle of that number.
fn hitObstacle(index: u32, position: vec2f, shift: vec2f) -> Hit {
  let obstacle = loadObstacle(uniforms.firstObstacle + index);
  let start = position - obstacle.centre;
  let back = obstacle.facing * vec2f(1.0, -1.0);
  var hit = miss();
  if (obstacle.radius > 0.0) {
    hit = hitCircle(start, shift, obstacle.radius);
  } else if (obstacle.extent.x > 0.0) {
    hit = hitBox(rotate(start, back), rotate(shift, back), obstacle.extent);
    hit.normal = rotate(hit.normal, obstacle.facing);
  }
  return hit;
}

// The earliest hit among the first `count` obstacles.
fn firstHit(position: vec2f, shift: vec2f, count: u32) -> Hit {
  var first = miss();
  for (var i = 0u; i < count; i++) {
    let hit = hitObstacle(i, position, shift);
    if (hit.share < first.share) {
      first = hit;
    }
  }
  return first;
}
