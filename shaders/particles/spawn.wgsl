import package::lib::bindings::{Range, uniforms};
import package::lib::random::{halves, hash, random2};
import package::lib::records::{loadBurst, recordPart};
import package::lib::space::{TAU, heading};
import package::particles::particle::{Particle, fly, vary};

// The CPU frees a burst's slots by this age at the latest.
const MAX_LIFE = 2.0;

// The lobes round a ragged burst.
const LOBES = 17u;

// The record of the burst that owns the frame's `ordinal`-th birth in a range.
fn findBurst(range: Range, ordinal: u32) -> u32 {
  var low = range.firstBurst;
  var high = range.firstBurst + range.burstCount - 1u;
  while (low < high) {
    let middle = (low + high + 1u) / 2u;
    if (u32(recordPart(middle, 0u).x) <= ordinal) {
      low = middle;
    } else {
      high = middle - 1u;
    }
  }
  return low;
}

// A number in 0..1 that wanders as `around` goes once round a burst.
fn lobe(around: f32, seed: u32) -> f32 {
  let place = around * f32(LOBES);
  let before = halves(hash(seed + u32(place) % LOBES)).x;
  let after = halves(hash(seed + (u32(place) + 1u) % LOBES)).x;
  return mix(before, after, fract(place));
}

// The particle that a burst puts in a newborn slot of a range.
fn spawn(range: Range, slot: u32) -> Particle {
  let ordinal = (slot - range.base + range.size - range.bornStart) % range.size;
  let record = findBurst(range, ordinal);
  let burst = loadBurst(record);
  let kind = uniforms.kinds[u32(burst.kind)];
  let frameSeed = hash(u32(uniforms.seed));
  var state = slot ^ frameSeed;
  let first = random2(&state);
  let second = random2(&state);
  let third = random2(&state);

  // Each particle has its own sector of the arc, so that even a burst of two opens out.
  let around = (f32(ordinal) - burst.first + first.x) / burst.count;
  let direction = heading((burst.angle + (around - 0.5) * burst.arc) / TAU);
  let reach = vary(1.0, kind.ragged, lobe(around, hash(record ^ frameSeed)));
  let speed = vary(burst.speed, kind.speedSpread, first.y) * reach;
  let along = second.x;

  let particle = Particle(
    burst.position + burst.tail * along + direction * burst.radius * sqrt(third.x),
    burst.velocity + direction * speed,
    0.0,
    min(MAX_LIFE, vary(burst.life, kind.lifeSpread, second.y)),
    0.0,
    (u32(burst.kind) << 24u) | u32(burst.color),
  );
  // The far end of a trail's segment was laid earlier, and has already flown a little.
  return fly(particle, kind.drag, vec2f(0.0), burst.duration * along);
}
