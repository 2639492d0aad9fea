import package::layouts::DUST_TILE;
import package::lib::bindings::uniforms;

const PI = 3.14159265;
const TAU = 6.2831853;

struct Screen {
  @builtin(position) position: vec4f,
  @location(0) clip: vec2f,
}

// A corner of one triangle that covers the target.
fn coverScreen(index: u32) -> Screen {
  let clip = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
  return Screen(vec4f(clip, 0.0, 1.0), clip);
}

// The corner, in -1..1, that one of a quad's four vertices stands on.
fn quadCorner(index: u32) -> vec2f {
  return vec2f(f32(index & 1u), f32((index >> 1u) & 1u)) * 2.0 - 1.0;
}

// World y points down, and clip y up.
fn toClip(position: vec2f, extent: vec2f) -> vec2f {
  return position / extent * vec2f(1.0, -1.0);
}

fn toWorld(clip: vec2f) -> vec2f {
  return clip * vec2f(1.0, -1.0) * uniforms.viewHalf;
}

// Where a render target holds what was drawn at a point of clip space.
fn targetUv(clip: vec2f) -> vec2f {
  return clip * vec2f(0.5, 0.5 * uniforms.textureUp) + 0.5;
}

fn dustUv(position: vec2f) -> vec2f {
  return position / DUST_TILE + uniforms.dustOffset;
}

// `v` turned by the angle whose cosine and sine are `by`.
fn rotate(v: vec2f, by: vec2f) -> vec2f {
  return vec2f(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x);
}

// The unit vector at a number of whole turns. WGSL's sine is accurate only within half a turn.
fn heading(turns: f32) -> vec2f {
  let angle = (turns - round(turns)) * TAU;
  return vec2f(cos(angle), sin(angle));
}

// The unit vector along `v`, or along +x if it has no length.
fn directionOf(v: vec2f) -> vec2f {
  let size = length(v);
  return select(vec2f(1.0, 0.0), v / max(size, 1e-12), size > 1e-12);
}
