import package::lib::bindings::{atlas, clamped, uniforms};
import package::lib::color::unpackColor;
import package::lib::records::{Sprite, loadSprite};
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
  // Shape, flash, sheen, and the atlas's mip level.
  @location(4) @interpolate(flat, either) style: vec4f,
}

// A little sharper than the exact level: trilinear filtering blurs more than small art can afford.
const MIP_BIAS = -0.45;

// Records are pulled by vertex number; instancing is slow for such small meshes on some GPUs.
fn spriteCorner(index: u32) -> Quad {
  let sprite = loadSprite(index / 6u);
  let corner = quadCorner(index);
  let position = sprite.centre + rotate(corner * sprite.extent, sprite.facing);
  // Firefox refuses a pipeline in which one stage filters a texture and the other only measures it.
  _ = textureSampleLevel(atlas, clamped, vec2f(0.0), 0.0);
  let texels = abs(sprite.detail.z - sprite.detail.x) * f32(textureDimensions(atlas).x);
  let level = log2(max(1.0, texels * uniforms.pixel / (2.0 * sprite.extent.x))) + MIP_BIAS;
  return Quad(
    vec4f(toClip(position, uniforms.viewHalf), 0.0, 1.0),
    corner,
    vec4f(unpackColor(u32(sprite.color)) * sprite.gain, sprite.cover),
    sprite.detail,
    vec4f(sprite.extent, sprite.facing),
    vec4f(sprite.shape, sprite.flash, sprite.sheen, max(0.0, level)),
  );
}

fn atlasUv(quad: Quad) -> vec2f {
  return mix(quad.detail.xy, quad.detail.zw, quad.corner * 0.5 + 0.5);
}
