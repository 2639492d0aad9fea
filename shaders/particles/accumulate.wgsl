import package::lib::bindings::uniforms;
import package::particles::compute::LIGHT_UNIT;
import package::particles::light::{Spark, falloff};

// Red, green and blue of each pixel. Integer sums do not depend on the order of the threads.
@group(0) @binding(11) var<storage, read_write> accumulator: array<atomic<i32>>;

// Up to this radius a spark is a line of single taps, which the resolve's blur rounds out.
const MAX_TAP_RADIUS = 2.3;
const TAP_SPACING = 1.4;

fn addLight(pixel: vec2f, light: vec3f) {
  if (any(pixel < vec2f(0.0)) || any(pixel >= uniforms.lightSize)) {
    return;
  }
  let amount = vec3i(light * LIGHT_UNIT + 0.5);
  if (all(amount == vec3i(0))) {
    return;
  }
  let at = 3 * (i32(pixel.y) * i32(uniforms.lightSize.x) + i32(pixel.x));
  atomicAdd(&accumulator[at], amount.r);
  atomicAdd(&accumulator[at + 1], amount.g);
  atomicAdd(&accumulator[at + 2], amount.b);
}

fn splatTaps(spark: Spark) {
  let taps = floor(2.0 * length(spark.streak) / TAP_SPACING) + 1.0;
  let share = 1.0 / taps;
  for (var tap = 0.5; tap < taps; tap += 1.0) {
    addLight(spark.centre + spark.streak * (2.0 * tap * share - 1.0), spark.energy * share);
  }
}

fn splatArea(spark: Spark) {
  let reach = abs(spark.streak) + spark.radius;
  let first = round(spark.centre - reach) + 0.5;
  let last = spark.centre + reach;
  for (var y = first.y; y < last.y; y += 1.0) {
    for (var x = first.x; x < last.x; x += 1.0) {
      let share = falloff(vec2f(x, y) - spark.centre, spark.streak, spark.radius);
      if (share > 0.0) {
        addLight(vec2f(x, y), spark.energy * share);
      }
    }
  }
}

// Adds a dot's light to the accumulator. Check `isShown` first: that bounds the loops.
fn splat(spark: Spark) {
  if (spark.radius <= MAX_TAP_RADIUS) {
    splatTaps(spark);
  } else {
    splatArea(spark);
  }
}
