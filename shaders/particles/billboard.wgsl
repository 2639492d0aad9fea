// Works out a particle's quad once, so that its four vertices need not.

@if(FEATURES) import package::features::lighting::litParticle;
import package::layouts::{Billboard, CEL_TEXELS, Cel, FACING_TRAVEL, loadCel, loadContents, loadFlipbook, loadGlow, loadLook};
import package::lib::bindings::uniforms;
import package::lib::packing::{packLight, unpackPose};
import package::lib::quad::levelOf;
import package::lib::space::{directionOf, heading, rotate};
import package::particles::light::progressOf;
import package::particles::particle::{Particle, appearanceOf, particleRandom, loadParticle, runOf};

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

// What is drawn at a place in the order of the slots. A dead particle's has no size.
fn billboardOf(place: u32) -> Billboard {
  let run = runOf(place);
  let particle = loadParticle(select(place, 2u * u32(run.first) + u32(run.count) - 1u - place, run.isReversed > 0.0));
  let body = particle.body;
  let glow = loadGlow(particle.traits.emitter);
  let look = loadLook(particle.traits.emitter);
  var now = appearanceOf(particle, glow);
  let cel = celOf(particle);

  let time = max(0.0, select(body.age, min(body.age, particle.traits.hitAge), look.sticks > 0.0));
  let random = particleRandom(particle, 3u);
  let spin = mix(look.spin.x, look.spin.y, random.x) + look.spinAcceleration * time / 2.0;
  var facing = heading(unpackPose(particle.traits.pose).x + spin * time);
  if (look.facing == FACING_TRAVEL) {
    facing = rotate(facing, directionOf(body.velocity));
  }
  let flips = mix(look.tumble.x, look.tumble.y, random.y);
  let tilt = select(heading(flips * time + 7.0 * random.x).x, 1.0, flips == 0.0);

  let still = cel.extent * now.size * vec2f(look.stretch, abs(tilt));
  let streaked = still + vec2f(length(now.velocity) * glow.streak / 2.0, 0.0);
  // Anything thinner than a pixel would flicker, so it is drawn a pixel wide and fainter.
  let extent = max(streaked, vec2f(uniforms.pixel / 2.0));
  let filled = select(streaked, still, look.spreadsLight > 0.0) / extent;
  let alpha = now.color.a * filled.x * filled.y;

  @if(FEATURES) { now.color = litParticle(now.color, body.position, 1.0); }
  let tint = vec4f(now.color.rgb * (1.0 - EDGE_SHADE * (1.0 - abs(tilt))), look.cover) * alpha;
  let drawn = select(vec2f(0.0), extent * vec2f(1.0, select(1.0, -1.0, tilt < 0.0)), max(body.age, 0.0) < body.life);
  return Billboard(
    body.position,
    facing * drawn.x,
    vec2f(-facing.y, facing.x) * drawn.y,
    packLight(tint.rg),
    packLight(tint.ba),
    levelOf(cel.region, look.page, cel.extent.x * now.size),
  );
}
