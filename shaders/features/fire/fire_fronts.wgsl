// Fills `fireFronts` from the fronts' outlines. Distance is smooth, so a very small target does.

import package::features::fire_field::{FRONT_RANGE, boxPoint};
import package::layouts::loadEdge;
import package::lib::bindings::uniforms;
import package::lib::space::{Screen, coverScreen};

// How far a point is outside the outline made of the edges from `first` to `end`; negative inside it.
fn outsideOutline(position: vec2f, first: f32, end: f32) -> f32 {
  var nearest2 = 1e12;
  var side = 1.0;
  for (var i = u32(first); i < u32(end); i++) {
    let edge = loadEdge(u32(uniforms.firstEdge) + i);
    let along = edge.end - edge.start;
    let offset = position - edge.start;
    let away = offset - along * saturate(dot(offset, along) / max(dot(along, along), 1e-6));
    nearest2 = min(nearest2, dot(away, away));
    let spans = (offset.y >= 0.0) != (position.y >= edge.end.y);
    side *= select(1.0, -1.0, spans && (along.x * offset.y > along.y * offset.x) == (along.y > 0.0));
  }
  return side * sqrt(nearest2);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let position = boxPoint(screen.clip);
  let ends = uniforms.frontEnds;
  let outside = vec4f(
    outsideOutline(position, 0.0, ends.x),
    outsideOutline(position, ends.x, ends.y),
    outsideOutline(position, ends.y, ends.z),
    outsideOutline(position, ends.z, ends.w),
  );
  let distances = uniforms.frontDistances;
  let ahead = select(outside - distances, distances - outside, distances < vec4f(0.0));
  return saturate(ahead / FRONT_RANGE + 0.5);
}
