// A ringed gas giant, lit from the upper left. Its quad is as wide as the rings.

import package::lib::bindings::{sky, tiled, uniforms};
import package::lib::quad::{Quad, spriteCorner};
import package::lib::space::rotate;

const SUN = vec3f(-0.74, -0.6, 0.3);
// The rings' edges in planet radii, and the sine of their tilt toward the viewer.
const RING_INNER = 1.28;
const RING_OUTER = 2.05;
const RING_TILT = 0.27;
const AIR = vec3f(0.35, 0.62, 1.0);

fn globe(p: vec2f, sun: vec3f, tint: vec3f, edge: f32) -> vec4f {
  let radius = length(p);
  let normal = vec3f(p, sqrt(max(0.0, 1.0 - radius * radius)));
  let latitude = normal.y * 0.96 - normal.z * RING_TILT;
  let storms = textureSampleLevel(sky, tiled, vec2f(normal.x / (1.0 + normal.z) * 0.22, latitude * 0.6), 0.0);
  let bands = textureSampleLevel(sky, tiled, vec2f(0.31, latitude * 0.75 + (storms.b - 0.5) * 0.05), 0.0);
  let surface = mix(tint * 0.45, mix(tint, tint.grb + 0.12, bands.r), smoothstep(0.2, 0.75, bands.b * 0.6 + bands.a * 0.4));

  let daylight = smoothstep(-0.08, 0.95, dot(normal, sun));
  let sunward = smoothstep(-0.5, 0.9, dot(p, sun.xy) / max(radius, 1e-3));
  let rim = pow(1.0 - normal.z, 3.0) * sunward;
  let halo = exp(-24.0 * max(0.0, radius - 1.0)) * sunward * (1.0 - smoothstep(1.05, 1.2, radius));
  let solid = saturate((1.0 - radius) / edge);
  return vec4f(mix(AIR * halo * 0.3, surface * (0.035 + daylight) + AIR * rim * 0.36, solid), solid);
}

fn rings(p: vec2f, sun: vec3f, tint: vec3f) -> vec4f {
  let place = vec3f(p, p.y / RING_TILT * sqrt(1.0 - RING_TILT * RING_TILT));
  let across = (length(place) - RING_INNER) / (RING_OUTER - RING_INNER);
  let grooves = textureSampleLevel(sky, tiled, vec2f(0.62, across * 0.36), 0.0).a;
  let density = smoothstep(0.25, 0.8, grooves) * saturate(across * 14.0) * saturate((1.0 - across) * 3.0);
  let behind = min(0.0, dot(place, sun));
  let shadow = smoothstep(0.92, 1.06, length(place - sun * behind));
  return vec4f((tint * 0.55 + 0.07) * (0.08 + 0.92 * shadow), 0.8) * density * 0.75;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Quad {
  return spriteCorner(index);
}

@fragment
fn fragment(quad: Quad) -> @location(0) vec4f {
  let radius = quad.frame.x / RING_OUTER;
  let p = quad.corner * quad.frame.xy / radius;
  let sun = vec3f(rotate(SUN.xy, quad.frame.zw * vec2f(1.0, -1.0)), SUN.z);
  let body = globe(p, sun, quad.tint.rgb, 1.5 * uniforms.pixel / radius);
  let ring = rings(p, sun, quad.tint.rgb);
  return select(body + ring * (1.0 - body.a), ring + body * (1.0 - ring.a), p.y > 0.0);
}
