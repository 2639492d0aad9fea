// Every particle that is not a small dot of light, as an image. Each vertex reads its particle.

import package::layouts::{CEL_TEXELS, Cel, FACING_TRAVEL, loadCel, loadContents, loadFlipbook, loadGlow, loadLook};
import package::lib::bindings::{atlas, paged, uniforms};
import package::lib::quad::levelOf;
import package::lib::space::{directionOf, heading, quadCorner, rotate, toClip};
import package::particles::light::progressOf;
import package::particles::particle::{Particle, appearanceOf, chancesOf, loadParticle, runOf};

struct Image {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat, either) tint: vec4f,
}

// How much darker a tumbling image is when it is edge on.
const EDGE_SHADE = 0.45;

// The frame of its flipbook that a particle has got to.
fn celOf(particle: Particle) -> Cel {
  let emitter = particle.traits.emitter;
  let book = loadFlipbook(emitter + u32(loadContents(emitter).images) + (particle.body.look >> 24u));
  let shown = u32(select(max(particle.body.age, 0.0) * book.fps, progressOf(particle.body) * book.frames, book.fps == 0.0));
  let frame = select(min(shown, u32(book.frames) - 1u), shown % u32(book.frames), book.loops > 0.0);
  return loadCel(emitter + u32(book.start) + frame * CEL_TEXELS);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Image {
  let place = index / 4u;
  let run = runOf(place);
  let particle = loadParticle(select(place, 2u * u32(run.first) + u32(run.count) - 1u - place, run.isReversed > 0.0));
  let body = particle.body;
  if (!(max(body.age, 0.0) < body.life)) {
    return Image(vec4f(2.0, 2.0, 0.0, 1.0), vec2f(0.0), vec4f(0.0));
  }
  let glow = loadGlow(particle.traits.emitter);
  let look = loadLook(particle.traits.emitter);
  let now = appearanceOf(particle, glow);
  let cel = celOf(particle);

  let time = max(0.0, select(body.age, min(body.age, particle.traits.hitAge), look.sticks > 0.0));
  let chances = chancesOf(particle, 3u);
  let spin = mix(look.spin.x, look.spin.y, chances.x) + look.spinAcceleration * time / 2.0;
  var facing = heading(unpack2x16float(particle.traits.pose).x + spin * time);
  if (look.facing == FACING_TRAVEL) {
    facing = rotate(facing, directionOf(body.velocity));
  }
  let flips = mix(look.tumble.x, look.tumble.y, chances.y);
  let tilt = select(heading(flips * time + 7.0 * chances.x).x, 1.0, flips == 0.0);

  let still = cel.extent * now.size * vec2f(look.stretch, abs(tilt));
  let streaked = still + vec2f(length(now.velocity) * glow.streak / 2.0, 0.0);
  // Anything thinner than a pixel would flicker, so it is drawn a pixel wide and fainter.
  let extent = max(streaked, vec2f(uniforms.pixel / 2.0));
  let filled = select(streaked, still, look.spreadsLight > 0.0) / extent;
  let alpha = now.color.a * filled.x * filled.y;

  let corner = quadCorner(index);
  let region = levelOf(cel.region, look.page, cel.extent.x * now.size);
  return Image(
    vec4f(toClip(body.position + rotate(corner * extent, facing), uniforms.viewHalf), 0.0, 1.0),
    mix(region.xy, region.zw, corner * vec2f(0.5, select(0.5, -0.5, tilt < 0.0)) + 0.5),
    vec4f(now.color.rgb * (1.0 - EDGE_SHADE * (1.0 - abs(tilt))), look.cover) * alpha,
  );
}

@fragment
fn fragment(image: Image) -> @location(0) vec4f {
  return textureSample(atlas, paged, image.uv) * image.tint;
}
