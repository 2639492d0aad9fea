// Every particle that is not a small dot of light, from its billboard.

import package::layouts::unpackBillboard;
import package::lib::bindings::{atlas, billboards, paged, uniforms};
import package::lib::packing::unpackLight;
import package::lib::space::{quadCorner, toClip};
import package::lib::tables::slotPart;

struct Image {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat, either) tint: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Image {
  let board = unpackBillboard(
    textureLoad(billboards, slotPart(index / 4u, 0u), 0),
    textureLoad(billboards, slotPart(index / 4u, 1u), 0),
    textureLoad(billboards, slotPart(index / 4u, 2u), 0),
  );
  let corner = quadCorner(index);
  return Image(
    vec4f(toClip(board.centre + board.along * corner.x + board.across * corner.y, uniforms.viewHalf), 0.0, 1.0),
    mix(board.region.xy, board.region.zw, corner * 0.5 + 0.5),
    vec4f(unpackLight(board.redGreen), unpackLight(board.blueAlpha)),
  );
}

@fragment
fn fragment(image: Image) -> @location(0) vec4f {
  return textureSample(atlas, paged, image.uv) * image.tint;
}
