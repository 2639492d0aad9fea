import package::layouts::{ATLAS_LEVELS, SHAPE_IMAGE, Sprite, loadSprite};
import package::lib::bindings::uniforms;
import package::lib::color::unpackColor;
import package::lib::space::{quadCorner, rotate, toClip};

// A sprite on its way to the fragment stage.
struct Quad {
  @builtin(position) position: vec4f,
  // From -1 to 1 along and across the sprite's facing.
  @location(0) corner: vec2f,
  @location(1) @interpolate(flat, either) tint: vec4f,
  @location(2) @interpolate(flat, either) detail: vec4f,
  // Half the sprite's size, then its facing.
  @location(3) @interpolate(flat, either) frame: vec4f,
  // Shape, flash and sheen.
  @location(4) @interpolate(flat, either) style: vec3f,
}

// The nearest level is read, erring toward the sharper: to blend two would double the reads.
const LEVEL_BIAS = -0.3;

fn cornerOf(sprite: Sprite, corner: vec2f) -> vec4f {
  let position = sprite.centre + rotate(corner * sprite.extent, sprite.facing);
  return vec4f(toClip(position, uniforms.viewHalf), 0.0, 1.0);
}

// It leaves room for the flash, which is added to it.
fn tintOf(sprite: Sprite) -> vec4f {
  return vec4f(unpackColor(u32(sprite.color)) * sprite.gain * (1.0 - sprite.flash), sprite.cover);
}

// An image's corners in the level of its page that suits its size on screen.
fn levelOf(region: vec4f, page: f32, halfWidth: f32) -> vec4f {
  let at = u32(page) * (1u + ATLAS_LEVELS);
  let texels = abs(region.z - region.x) * uniforms.pages[at].x;
  let halvings = log2(max(1.0, texels * uniforms.pixel / max(2.0 * abs(halfWidth), 1e-6))) + LEVEL_BIAS;
  let level = uniforms.pages[at + 1u + u32(clamp(round(halvings), 0.0, f32(ATLAS_LEVELS - 1u)))];
  return level.xyxy + region * level.zwzw;
}

fn regionOf(sprite: Sprite) -> vec4f {
  return levelOf(sprite.detail, max(0.0, -sprite.shape), sprite.extent.x);
}

fn shadeImage(texel: vec4f, tint: vec4f, flash: f32) -> vec4f {
  return texel * tint + vec4f(vec3f(texel.a * flash), 0.0);
}

// Records are pulled by vertex number; instancing is slow for such small meshes on some GPUs.
fn spriteCorner(index: u32) -> Quad {
  let sprite = loadSprite(index / 4u);
  let corner = quadCorner(index);
  return Quad(
    cornerOf(sprite, corner),
    corner,
    tintOf(sprite),
    select(sprite.detail, regionOf(sprite), sprite.shape <= SHAPE_IMAGE),
    vec4f(sprite.extent, sprite.facing),
    vec3f(sprite.shape, sprite.flash, sprite.sheen),
  );
}

fn atlasUv(quad: Quad) -> vec2f {
  return mix(quad.detail.xy, quad.detail.zw, quad.corner * 0.5 + 0.5);
}
