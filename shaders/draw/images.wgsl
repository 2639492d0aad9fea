// Atlas images alone. It draws what `sprites.wgsl` would, and carries far less between its stages.

import package::lib::quad::{atlasLevel, cornerOf, shadeImage, tintOf};
import package::lib::records::loadSprite;
import package::lib::space::quadCorner;

struct Image {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat, either) tint: vec4f,
  // Flash, and the atlas's mip level.
  @location(2) @interpolate(flat, either) style: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Image {
  let sprite = loadSprite(index / 6u);
  let corner = quadCorner(index);
  return Image(
    cornerOf(sprite, corner),
    mix(sprite.detail.xy, sprite.detail.zw, corner * 0.5 + 0.5),
    tintOf(sprite),
    vec2f(sprite.flash, atlasLevel(sprite)),
  );
}

@fragment
fn fragment(image: Image) -> @location(0) vec4f {
  return shadeImage(image.uv, image.style.y, image.tint, image.style.x);
}
