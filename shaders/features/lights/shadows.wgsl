// A row for each light, and a column for each bearing: how far its light gets, as a share of its radius.

import package::layouts::{MAX_LIGHTS, loadLight};
import package::lib::bindings::uniforms;
import package::lib::space::{heading, quadCorner};
import package::particles::collide::hitObstacle;

struct Row {
  @builtin(position) position: vec4f,
  // In turns.
  @location(0) bearing: f32,
  // The light's centre and radius.
  @location(1) @interpolate(flat, either) light: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Row {
  let light = loadLight(index / 4u);
  let corner = quadCorner(index);
  let v = (light.row + 0.5 + 0.5 * corner.y) / MAX_LIGHTS;
  return Row(vec4f(corner.x, (2.0 * v - 1.0) * uniforms.textureUp, 0.0, 1.0), 0.5 + 0.5 * corner.x, vec3f(light.centre, light.radius));
}

// The ray is cast back from its end, to find each obstacle's far side: what lies on an obstacle is lit.
@fragment
fn fragment(row: Row) -> @location(0) vec4f {
  let ray = heading(row.bearing) * row.light.z;
  var reach = 1.0;
  for (var i = 0u; i < uniforms.obstacles; i++) {
    let share = hitObstacle(i, row.light.xy + ray, -ray).share;
    if (share <= 1.0 && hitObstacle(i, row.light.xy, ray).depth == 0.0) {
      reach = min(reach, 1.0 - share);
    }
  }
  return vec4f(reach);
}
