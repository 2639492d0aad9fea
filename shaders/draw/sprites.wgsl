// Atlas images and distance-field shapes, premultiplied: an alpha of 0 adds light.

@if(FEATURES) import package::features::normals::{shadeNormals, withNormals};
import package::layouts::{FRINGE, SHAPE_BOLT, SHAPE_GLOW, SHAPE_IMAGE, SHAPE_LANE, SHAPE_NORMALS, SHAPE_RING, SHAPE_SHOT};
import package::lib::bindings::{atlas, paged, uniforms};
import package::lib::quad::{Quad, atlasUv, shadeImage, spriteCorner};
import package::lib::space::PI;

// The width of the dark line round a threat.
const OUTLINE = 2.4;

// 1 inside and 0 outside an edge that lies `distance` away, smoothed over a pixel.
fn inside(distance: f32) -> f32 {
  return saturate(0.5 - distance / uniforms.pixel);
}

fn glow(quad: Quad) -> vec4f {
  let rest = max(0.0, 1.0 - length(quad.corner));
  return quad.tint * rest * rest * (0.35 + 0.65 * rest);
}

// Detail: radius, half the line's width, the share of the circle drawn, and the depth of an inner wash.
fn ring(quad: Quad) -> vec4f {
  // From its own size, not the quad's, so that a stretched ring is an ellipse.
  let p = quad.corner * (quad.detail.x + quad.detail.y + FRINGE);
  let beyond = length(p) - quad.detail.x;
  let wash = saturate(1.0 + beyond / max(quad.detail.w, 1e-3)) * inside(beyond);
  let pastEnd = (abs(atan2(p.y, p.x + 1e-5)) - PI * quad.detail.z) * quad.detail.x;
  let arc = select(saturate(-pastEnd / (4.0 * quad.detail.y)), 1.0, quad.detail.z >= 1.0);
  return quad.tint * max(inside(abs(beyond) - quad.detail.y), 0.45 * wash * wash * wash) * arc;
}

// Detail: 1 for an even beam. Otherwise a round head with a white core, and a tail that thins and fades.
fn bolt(quad: Quad) -> vec4f {
  let extent = quad.frame.xy;
  let p = quad.corner * extent;
  let head = extent.x - extent.y;
  let along = max(quad.detail.x, saturate((p.x + extent.x) / (head + extent.x)));
  let distance = length(vec2f(max(0.0, max(p.x, -p.x * quad.detail.x) - head), p.y)) / (extent.y * mix(0.25, 1.0, along));
  let rest = max(0.0, 1.0 - distance);
  let core = smoothstep(0.55, 0.85, rest) * along;
  let brightest = max(quad.tint.r, max(quad.tint.g, quad.tint.b));
  return vec4f((quad.tint.rgb * rest * rest + brightest * core * 0.8) * along, 0.0);
}

// Detail: radius. A solid disc with a white heart, set off from any background by a dark line.
fn shot(quad: Quad) -> vec4f {
  let distance = length(quad.corner * quad.frame.xy);
  let radius = quad.detail.x;
  let body = mix(vec3f(1.0), quad.tint.rgb, smoothstep(0.32, 0.66, distance / radius));
  let outlined = inside(distance - radius - OUTLINE);
  let aura = max(0.0, 1.0 - length(quad.corner));
  return vec4f(body * inside(distance - radius) + quad.tint.rgb * aura * aura * 1.1 * (1.0 - outlined), outlined);
}

// Detail: progress, 1 for a circle, and the fill's strength. Outlined ground that fills as its moment
// nears: a pointed lane from the back, or a circle from the middle.
fn lane(quad: Quad) -> vec4f {
  let extent = quad.frame.xy;
  let p = quad.corner * extent;
  let point = (p.x - extent.x + abs(p.y)) * 0.707;
  let isRound = quad.detail.y > 0.5;
  let radial = length(p);
  let distance = select(max(abs(p.y) - extent.y, point), radial - extent.y, isRound) + 2.0 * OUTLINE;
  let line = inside(abs(distance) - 1.1);
  let dark = inside(abs(distance) - 1.1 - OUTLINE * 0.7);
  let front = select(p.x + abs(p.y) + extent.x * (1.0 - quad.detail.x), radial, isRound) - extent.x * quad.detail.x;
  let fill = inside(distance) * quad.detail.z * (0.04 + 0.2 * exp(min(0.0, distance) / 7.0) + inside(front) * (0.07 + 0.3 * exp(min(0.0, front) / select(50.0, 12.0, isRound))));
  let strength = max(quad.detail.y, saturate((p.x + extent.x) / 40.0)) * quad.tint.a;
  return vec4f(quad.tint.rgb * max(line, fill * (1.0 - dark)), max(0.85 * dark, fill)) * strength;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Quad {
  var quad = spriteCorner(index);
  @if(FEATURES) { quad = withNormals(quad, index); }
  return quad;
}

@fragment
fn fragment(quad: Quad) -> @location(0) vec4f {
  let shape = quad.style.x;
  if (shape <= SHAPE_IMAGE) { return shadeImage(textureSampleLevel(atlas, paged, atlasUv(quad), 0.0), quad.tint, quad.style.y); }
  if (shape == SHAPE_GLOW) { return glow(quad); }
  if (shape == SHAPE_RING) { return ring(quad); }
  if (shape == SHAPE_BOLT) { return bolt(quad); }
  if (shape == SHAPE_SHOT) { return shot(quad); }
  if (shape == SHAPE_LANE) { return lane(quad); }
  @if(FEATURES) { if (shape == SHAPE_NORMALS) { return shadeNormals(quad); } }
  return vec4f(0.0);
}
