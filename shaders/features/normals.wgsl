// An image with a normal map is followed by a second record, which adds the lights' light to it.

import package::features::lighting::litSurface;
import package::layouts::{SHAPE_NORMALS, loadSprite};
import package::lib::bindings::{atlas, paged, uniforms};
import package::lib::quad::{Quad, atlasUv, levelOf, spriteCorner};
import package::lib::space::rotate;

const GLOSS = 0.3;

// Lays such a record over its image, if any light reaches that. It has the map's region as its
// `frame`, the image's facing as the rest of its `style`, and as its tint's alpha, -1 if it is mirrored.
fn withNormals(own: Quad, index: u32) -> Quad {
  var quad = own;
  if (own.style.x == SHAPE_NORMALS && uniforms.litHalf.x > 0.0) {
    let image = loadSprite(index / 4u - 1u);
    if (all(abs(image.centre - uniforms.litCentre) < uniforms.litHalf + length(image.extent))) {
      quad = spriteCorner(index - 4u);
      quad.frame = levelOf(own.detail, -image.shape, image.extent.x);
      quad.style = vec3f(SHAPE_NORMALS, image.facing * sign(image.extent.x));
      quad.tint.a = sign(image.extent.x * image.extent.y);
    }
  }
  return quad;
}

fn shadeNormals(quad: Quad) -> vec4f {
  let paint = textureSampleLevel(atlas, paged, atlasUv(quad), 0.0);
  let map = textureSampleLevel(atlas, paged, mix(quad.frame.xy, quad.frame.zw, quad.corner * 0.5 + 0.5), 0.0);
  let tilt = rotate((2.0 * map.xy - map.a) / max(map.a, 0.01) * vec2f(1.0, -quad.tint.a), quad.style.yz);
  let normal = vec3f(tilt, sqrt(max(0.0, 1.0 - dot(tilt, tilt))));
  return vec4f(litSurface(quad.position.xy, paint, normal, GLOSS) * quad.tint.rgb, 0.0);
}
