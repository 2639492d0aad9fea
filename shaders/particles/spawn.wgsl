// Makes the newborn. Each is left at its birthplace, and the step then flies it to the present.

import package::layouts::{
  BIRTH_TEXELS, Body, FACING_LAUNCH, Launch, RUN_TEXELS, SEGMENT_TEXELS, SOURCE_BOX, SOURCE_PATH, SOURCE_PIXELS,
  SOURCE_RADIUS, Traits, loadBirth, loadContents, loadLaunch, loadPixel, loadSegment,
};
import package::lib::bindings::uniforms;
import package::lib::color::{packColor, unpackColor};
import package::lib::packing::packPose;
import package::lib::random::{halves, hash, random2};
import package::lib::space::{TAU, heading, rotate};
import package::lib::tables::{findInPlan, tableAt};
import package::particles::body::vary;
import package::particles::particle::Particle;

// The lobes round a ragged burst.
const LOBES = 17u;
// Past this many in a fan, the number born is estimated.
const COUNTED = 64u;

// A place in an emitter's shape.
struct Spot {
  position: vec2f,
  // The way out of the shape there, in turns.
  outward: f32,
  color: vec3f,
}

// A number in 0..1 that wanders as `around` goes once round a burst.
fn lobe(around: f32, seed: u32) -> f32 {
  let place = around * f32(LOBES);
  let before = halves(hash(seed + u32(place) % LOBES)).x;
  let after = halves(hash(seed + (u32(place) + 1u) % LOBES)).x;
  return mix(before, after, fract(place));
}

fn turnsOf(v: vec2f) -> f32 {
  return atan2(v.y, v.x + 1e-9) / TAU;
}

fn spotOnPath(start: u32, segments: u32, along: f32, share: f32) -> Spot {
  var low = 0u;
  var high = segments;
  while (high - low > 1u) {
    let middle = (low + high) >> 1u;
    if (tableAt(start + middle * SEGMENT_TEXELS).x <= along) {
      low = middle;
    } else {
      high = middle;
    }
  }
  let segment = loadSegment(start + low * SEGMENT_TEXELS);
  return Spot(mix(segment.start, segment.end, share), turnsOf(segment.end - segment.start) - 0.25, vec3f(1.0));
}

// `along` runs round a sector, along a path, and from left to right over a box or pixels.
fn spotIn(launch: Launch, points: u32, along: f32, across: f32) -> Spot {
  let bounds = launch.bounds;
  if (launch.source == SOURCE_BOX) {
    let position = (vec2f(along, across) * 2.0 - 1.0) * bounds.xy;
    return Spot(position, turnsOf(position), vec3f(1.0));
  }
  if (launch.source == SOURCE_PATH) {
    return spotOnPath(points, u32(launch.points), along, across);
  }
  if (launch.source == SOURCE_PIXELS) {
    let pixel = loadPixel(points + u32(min(along * launch.points, launch.points - 1.0)));
    return Spot(pixel.position, turnsOf(pixel.position), unpackColor(u32(pixel.color)));
  }
  let turns = mix(bounds.z, bounds.w, along);
  let byArea = sqrt(mix(bounds.x * bounds.x, bounds.y * bounds.y, across));
  return Spot(heading(turns) * select(byArea, mix(bounds.x, bounds.y, across), launch.source == SOURCE_RADIUS), turns, vec3f(1.0));
}

// The `ordinal`-th of the picture's newborn. Its `hitAge` holds the time since its birth.
fn spawn(ordinal: u32) -> Particle {
  let record = findInPlan(uniforms.runs * RUN_TEXELS, BIRTH_TEXELS, uniforms.births, ordinal);
  let birth = loadBirth(record);
  let emitter = u32(birth.emitter);
  let launch = loadLaunch(emitter);
  let contents = loadContents(emitter);
  let frameSeed = hash(u32(uniforms.seed));
  var rng = hash(ordinal) ^ frameSeed;
  let aim = random2(&rng);
  let timing = random2(&rng);
  let place = random2(&rng);
  let pose = random2(&rng);
  let picks = random2(&rng);
  let extra = random2(&rng);

  let index = ordinal - u32(birth.first);
  let isStream = birth.burstSize == 0.0;
  let burstSize = u32(max(birth.burstSize, 1.0));
  let group = u32(launch.group);
  let along = select(timing.x, f32(index / group) / f32(max((u32(birth.count) - 1u) / group, 1u)), isStream);
  // A burst shares out its shape, or else its arc, so that even a burst of two opens out.
  let share = (f32(index % burstSize) + clamp(aim.x, 0.02, 0.98)) / f32(burstSize);
  let isPoint = launch.bounds.x + launch.bounds.y + launch.points == 0.0;
  let around = select(place.y, select(share, aim.x, burstSize == 1u), isPoint);
  let spot = spotIn(launch, emitter + u32(contents.points), select(share, aim.x, burstSize == 1u), place.x);

  // A fan closes up round those of its group that chance leaves out.
  let counted = min(index % group, COUNTED) * u32(launch.chance < 1.0);
  var bornBefore = f32(index % group - counted) * launch.chance;
  for (var i = 1u; i <= counted; i++) {
    bornBefore += f32(halves(hash((ordinal - i) ^ frameSeed)).x < launch.chance);
  }
  let fanned = launch.fan * round(bornBefore);
  let turns = birth.direction + (around - 0.5) * birth.arc + spot.outward * launch.isOutward + fanned + birth.turn;
  let direction = heading(turns);
  let reach = vary(1.0, launch.ragged, lobe(select(share, around, isPoint), hash((record + index / burstSize * u32(!isStream)) ^ frameSeed)));
  let offset = rotate(launch.offset + rotate(spot.position, heading(fanned * launch.isOutward)), heading(birth.turn)) * birth.scale;
  let angle = mix(launch.rotation.x, launch.rotation.y, pose.x) + select(0.0, turns, launch.facing == FACING_LAUNCH);

  let own = unpackColor(u32(tableAt(emitter + u32(contents.colors) + u32(picks.x * launch.colors)).x));
  let image = select(u32(picks.y * launch.images), (u32(birth.serial) + index) % u32(launch.images), launch.takesTurns > 0.0);
  let life = max(0.0, mix(birth.life.x, birth.life.y, timing.y)) * f32(halves(hash(ordinal ^ frameSeed)).x < launch.chance);
  return Particle(
    Body(
      birth.position + birth.tail * along + offset + direction * birth.scatter * sqrt(place.x),
      birth.velocity + direction * mix(birth.speed.x, birth.speed.y, aim.y) * reach * birth.scale,
      0.0 - mix(launch.hold.x, launch.hold.y, mix(share, extra.y, 0.15)),
      select(life, -life, launch.waits > 0.0),
      0.0,
      (image << 24u) | packColor(unpackColor(u32(birth.color)) * own * spot.color),
    ),
    Traits(
      emitter,
      (u32(birth.carrier) << 16u) | (hash(rng) & 0xffffu),
      packPose(angle, birth.scale),
      mix(birth.ages.x, birth.ages.y, along),
    ),
  );
}
