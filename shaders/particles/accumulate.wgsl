import package::lib::bindings::uniforms;
import package::particles::light::Spark;
import package::particles::sums::{BLOCK_WORDS, LIGHT_UNIT, packSum, unpackSum};

// Integer sums do not depend on the order of the threads.
@group(0) @binding(11) var<storage, read_write> sums: array<atomic<i32>>;
@group(0) @binding(12) var<storage, read_write> spill: array<atomic<i32>>;

const TAP_SPACING = 1.4;

fn addLight(pixel: vec2f, amount: vec3i) {
  if (any(pixel < vec2f(0.0)) | any(pixel >= uniforms.lightSize) | all(amount == vec3i(0))) {
    return;
  }
  let at = u32(i32(pixel.y) * i32(uniforms.lightSize.x) + i32(pixel.x));
  let word = packSum(amount);
  let before = atomicAdd(&sums[at], word);
  // This also takes back what a full channel has carried into the next.
  let lost = unpackSum(before) + amount - unpackSum(before + word);
  if (any(lost != vec3i(0))) {
    let flags = (at >> 5u) * BLOCK_WORDS;
    let first = flags + 3u * (at & 31u);
    atomicOr(&spill[flags], 1 << (at & 31u));
    atomicAdd(&spill[first + 1u], lost.r);
    atomicAdd(&spill[first + 2u], lost.g);
    atomicAdd(&spill[first + 3u], lost.b);
  }
}

// Adds a dot's light to the sums as a line of single taps, which `gather` rounds out. Check `isShown`
// first: that bounds the loop.
fn splat(spark: Spark, slot: u32) {
  let taps = floor(2.0 * length(spark.streak) / TAP_SPACING) + 1.0;
  let share = spark.energy * LIGHT_UNIT / taps;
  // Each tap rounds at its own point, so that light too faint for a unit still adds up.
  let rounding = f32(slot & 1023u) * 0.618034;
  var tap = 0.5;
  loop {
    let pixel = spark.centre + spark.streak * (2.0 * tap / taps - 1.0);
    addLight(pixel, vec3i(share + fract(rounding + 0.754878 * tap)));
    tap += 1.0;
    continuing {
      break if !(tap < taps);
    }
  }
}
