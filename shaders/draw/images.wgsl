// Atlas images alone. It draws what `sprites.wgsl` would, and carries far less between its stages.

import package::layouts::loadSprite;
import package::lib::bindings::{atlas, paged};
import package::lib::quad::{cornerOf, regionOf, shadeImage, tintOf};
import package::lib::space::quadCorner;

struct Image {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat, either) tint: vec4f,
  @location(2) @interpolate(flat, either) flash: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Image {
  let sprite = loadSprite(index / 4u);
  let corner = quadCorner(index);
  let region = regionOf(sprite);
  return Image(
    cornerOf(sprite, corner),
    mix(region.xy, region.zw, corner * 0.5 + 0.5),
    tintOf(sprite),
    sprite.flash,
  );
}

@fragment
fn fragment(image: Image) -> @location(0) vec4f {
  return shadeImage(textureSample(atlas, paged, image.uv), image.tint, image.flash);
}
