// Adds each force into a small texture as +x, +y, -x, -y, so that particles sample them all at once.

import package::layouts::loadForce;
import package::lib::bindings::{sky, tiled, uniforms};
import package::lib::space::{quadCorner, toClip};

struct Patch {
  @builtin(position) position: vec4f,
  @location(0) corner: vec2f,
  // Push, outward and swirl, as shares of `forceScale`.
  @location(1) @interpolate(flat, either) strength: vec4f,
  // Hollow, ragged and seed.
  @location(2) @interpolate(flat, either) shape: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Patch {
  let force = loadForce(index / 4u);
  let corner = quadCorner(index);
  return Patch(
    vec4f(toClip(force.centre + corner * force.radius, uniforms.boxHalf), 0.0, 1.0),
    corner,
    vec4f(force.push, force.outward, force.swirl) / uniforms.forceScale,
    vec3f(force.hollow, force.ragged, force.seed),
  );
}

@fragment
fn fragment(area: Patch) -> @location(0) vec4f {
  let hollow = area.shape.x;
  let ragged = area.shape.y;
  let distance = length(area.corner);
  let outward = area.corner / max(distance, 0.08);

  // Noise that depends on direction alone tears a ring into fingers that last as it grows.
  let tear = textureSampleLevel(sky, tiled, outward * 0.045 + area.shape.z * vec2f(1.0, 7.31), 0.0).a * 2.0 - 1.0;
  let across = (distance - hollow) / (1.0 - hollow);
  let profile = max(0.0, 1.0 - across * across);
  let weight = profile * profile * max(0.0, 1.0 + 2.2 * ragged * tear);

  let force = weight * (area.strength.xy + outward * area.strength.z + vec2f(-outward.y, outward.x) * area.strength.w);
  return max(vec4f(force, -force), vec4f(0.0));
}
