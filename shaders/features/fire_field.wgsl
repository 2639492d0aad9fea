// The fire's textures, which all cover one box a little larger than the view.

import package::layouts::{FIRE_COLUMNS, FIRE_ROWS};
import package::lib::bindings::{clamped, source, tiled, uniforms};
import package::lib::color::peak;
import package::lib::space::{quadCorner, targetUv, toClip};

// Swirls in red and green, and two kinds of cloud in blue and alpha.
@group(0) @binding(43) var fireNoise: texture_2d<f32>;
// For each of four fronts, how far ahead of it a point lies.
@group(0) @binding(44) var fireFronts: texture_2d<f32>;
// Heat times colour; and in alpha, the heat that came from fireballs, which no front holds back.
@group(0) @binding(45) var fireHeat: texture_2d<f32>;
// `fireHeat` as it is after moving and cooling, before this picture's ignition.
@group(0) @binding(46) var fireCooled: texture_2d<f32>;
// Whether anything burns in each tile.
@group(0) @binding(47) var fireTiles: texture_2d<f32>;

const BOX = 1.1;
// `fireFronts` holds distances of up to half this, either way.
const FRONT_RANGE = 512.0;
// The most by which eddies move a front. Its ripples and the width of its line add to that.
const MAX_FOLD = 20.0;
const HOTTEST = 1.6;

fn boxHalf() -> vec2f {
  return uniforms.viewHalf * BOX;
}

// The point that a place in a target of the box stands for, and back.
fn boxPoint(clip: vec2f) -> vec2f {
  return clip * vec2f(1.0, -1.0) * boxHalf();
}

fn boxUv(position: vec2f) -> vec2f {
  return targetUv(toClip(position, boxHalf()));
}

// Where the gas now at a point was in the last picture, as a uv; and 1 if that is to be read, else 0.
fn upstream(position: vec2f, velocity: vec2f) -> vec3f {
  let uv = boxUv(position - velocity * uniforms.fireDt + uniforms.cameraShift);
  return vec3f(uv, uniforms.fireKept * f32(all(abs(uv - 0.5) < vec2f(0.5))));
}

// How the gas has moved: the way back to where it came from, and then its velocity.
fn driftAt(uv: vec2f) -> vec4f {
  return textureSampleLevel(source, clamped, uv, 0.0);
}

// The noise, in -1..1, fixed in the world. `size` is a power of two, and `pace` a whole number.
fn noiseAt(position: vec2f, size: f32, pace: vec2f) -> vec4f {
  let uv = position / size + fract(uniforms.origin / size) + pace * uniforms.time / 64.0;
  return textureSampleLevel(fireNoise, tiled, uv, 0.0) * 2.0 - 1.0;
}

// How far ahead of each front a point is, where the gas has drifted by so much.
fn aheadOfFronts(position: vec2f, drift: vec2f) -> vec4f {
  let fold = drift * MAX_FOLD * inverseSqrt(MAX_FOLD * MAX_FOLD + dot(drift, drift));
  return (textureSampleLevel(fireFronts, clamped, boxUv(position + fold), 0.0) - 0.5) * FRONT_RANGE;
}

// Heat is kept within one or other of the fronts that run outward, and behind all that run inward,
// but for what came from fireballs.
fn fenced(heat: vec4f, ahead: vec4f, softness: f32) -> vec4f {
  let isInward = uniforms.frontDistances < vec4f(0.0);
  let outward = select(ahead, vec4f(FRONT_RANGE), isInward);
  let inward = select(vec4f(-FRONT_RANGE), ahead, isInward);
  let beyond = select(-FRONT_RANGE, min(min(outward.x, outward.y), min(outward.z, outward.w)), uniforms.outwardFronts > 0.0);
  let strayed = saturate(1.0 + max(beyond, max(inward.w, peak(inward.xyz))) / softness);
  return vec4f(heat.rgb * mix(1.0, saturate(heat.a / max(peak(heat.rgb), 1e-4)), strayed), heat.a);
}

// A corner of one tile of the box, as a place in a target of the box. A cold tile has no size.
fn tileCorner(index: u32) -> vec2f {
  let grid = vec2f(FIRE_COLUMNS, FIRE_ROWS);
  let tile = vec2f(f32(index / 4u % u32(FIRE_COLUMNS)), f32(index / 4u / u32(FIRE_COLUMNS)));
  let middle = (tile + 0.5) / grid * 2.0 - 1.0;
  let isHot = textureSampleLevel(fireTiles, clamped, targetUv(middle), 0.0).x > 0.5;
  return (tile + 0.5 + 0.5 * quadCorner(index) * f32(isHot)) / grid * 2.0 - 1.0;
}
