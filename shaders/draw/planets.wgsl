// A planet, lit from the upper left, whose map is cut from the sky tile. `GlobeLook` documents it.

@if(FEATURES) import package::features::dust_haze::behindDust;
import package::layouts::loadGlobe;
import package::lib::bindings::{sky, tiled, uniforms};
import package::lib::color::unpackColor;
import package::lib::space::{TAU, heading, quadCorner, rotate, toClip};

const SUN = vec3f(-0.72, -0.56, 0.41);
// The rings' edges in planet radii, and the sine and cosine of their tilt toward the viewer.
const RING_INNER = 1.28;
const RING_OUTER = 2.05;
const RING_TILT = vec2f(0.27, 0.963);
// How far the air's glow reaches.
const HALO = 1.16;

struct Face {
  @builtin(position) position: vec4f,
  // In radii, with the equator along x.
  @location(0) place: vec2f,
  // Four colours, with sea, cloud, bands and relief.
  @location(1) @interpolate(flat, either) low: vec4f,
  @location(2) @interpolate(flat, either) high: vec4f,
  @location(3) @interpolate(flat, either) air: vec4f,
  @location(4) @interpolate(flat, either) veins: vec4f,
  // The way to the sun, and rings.
  @location(5) @interpolate(flat, either) sun: vec4f,
  // Spin, seed, the pixels in a radius, and haze.
  @location(6) @interpolate(flat, either) map: vec4f,
}

fn surface(face: Face, normal: vec3f) -> vec3f {
  let sun = face.sun.xyz;
  let bands = face.air.w;
  let latitude = normal.y * RING_TILT.y - normal.z * RING_TILT.x;
  let uv = normal.xy / (1.0 + normal.z) * 0.62 + face.map.xy;
  let here = textureSampleLevel(sky, tiled, uv, 0.0);
  // Gas takes its colour from its latitude; ground takes its slope from a step toward the sun.
  let belt = vec2f(face.map.y, latitude * 0.5 + (here.b - 0.5) * 0.1 * bands);
  let there = textureSampleLevel(sky, tiled, select(uv + sun.xy * 0.0025, belt, bands > 0.0), 0.0);
  let height = mix(there.r, there.a, 0.15 + 0.5 * bands);
  let land = saturate((height - face.low.w) * 45.0);
  let slope = dot(here - there, vec4f(4.0, 0.0, 0.0, 1.0)) * face.veins.w * land;
  let cloud = smoothstep(0.0, 0.22, mix(here.g, here.b, 0.6) + 0.25 * latitude * latitude + face.high.w - 1.0);
  let ground = mix(face.low.rgb * (0.5 + height), face.high.rgb * (0.55 + there.b), land * smoothstep(0.3, 0.62, height));

  let facing = dot(normal, sun);
  let daylight = smoothstep(-0.15, 1.0, facing + slope * (1.0 - cloud));
  let glint = pow(saturate(dot(normal, sun + vec3f(0.0, 0.0, 1.0)) * 0.595), 50.0) * (1.0 - land) * 0.3;
  let vein = saturate(1.0 - abs(here.b - 0.5) * 11.0) * saturate(2.5 - 3.2 * here.r);
  return mix(ground + glint + face.veins.rgb * vein * vein * (0.8 / (0.04 + daylight) + 0.2), face.air.rgb * 0.2 + 0.3, cloud) * (0.04 + daylight);
}

fn rings(face: Face) -> vec4f {
  let place = vec3f(face.place, face.place.y / RING_TILT.x * RING_TILT.y);
  let across = (length(place) - RING_INNER) / (RING_OUTER - RING_INNER);
  let grooves = textureSampleLevel(sky, tiled, vec2f(0.62, across * 0.3), 0.0).a;
  let density = smoothstep(0.1, 0.8, grooves) * saturate(across * 14.0) * saturate((1.0 - across) * 5.0);
  let shadow = smoothstep(0.92, 1.06, length(place - face.sun.xyz * min(0.0, dot(place, face.sun.xyz))));
  return vec4f(face.high.rgb * (0.08 + 0.8 * shadow), 0.9) * density * face.sun.w;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Face {
  let globe = loadGlobe(index / 4u);
  let place = quadCorner(index) * vec2f(select(HALO, RING_OUTER, globe.rings > 0.0), HALO);
  return Face(
    vec4f(toClip(globe.centre + rotate(place * globe.radius, heading(globe.tilt / TAU)), uniforms.viewHalf), 0.0, 1.0),
    place,
    vec4f(unpackColor(u32(globe.low)), globe.sea),
    vec4f(unpackColor(u32(globe.high)), globe.cloud),
    vec4f(unpackColor(u32(globe.air)), globe.bands),
    vec4f(unpackColor(u32(globe.veins)), globe.relief),
    vec4f(rotate(SUN.xy, heading(-globe.tilt / TAU)), SUN.z, globe.rings),
    vec4f(globe.spin, globe.seed, globe.radius / uniforms.pixel, globe.haze),
  );
}

@fragment
fn fragment(face: Face) -> @location(0) vec4f {
  let radius = length(face.place);
  let normal = vec3f(face.place, sqrt(max(0.0, 1.0 - radius * radius)));
  // The air is thickest at the limb, and thins both inward and outward.
  let thickness = (1.0 - normal.z) * saturate((HALO - radius) / (HALO - 1.0)) * (1.0 - 0.25 * face.map.w);
  let sunward = 0.1 + smoothstep(-0.55, 0.9, dot(face.place, face.sun.xy));
  let solid = saturate((1.0 - radius) * face.map.z);
  var body = vec4f(face.air.rgb * thickness * thickness * mix(thickness * thickness * 0.4, 0.55, solid) * sunward, solid);
  if (solid > 0.0) {
    body += vec4f(mix(surface(face, normal), face.air.rgb * 0.04 * sunward, face.map.w) * solid, 0.0);
  }
  if (face.sun.w != 0.0) {
    let ring = rings(face) * (1.0 - 0.3 * face.map.w);
    body = select(body + ring * (1.0 - body.a), ring + body * (1.0 - ring.a), face.place.y > 0.0);
  }
  @if(FEATURES) { body = behindDust(body, face.position.xy); }
  return body;
}
