// How the splatted light is kept. A pixel is one word of `sums`, so a tap is one atomic addition.
// That holds up to 8 times white, and whatever does not fit goes to `spill`. Then `settle` puts
// the whole of such a pixel back in its word, with an exponent.

// The fixed-point value of a light of 1: atomics add only integers. Blue's steps show least.
const LIGHT_UNIT = vec3f(128.0, 128.0, 64.0);

// Where each channel lies in a word, and its largest value. Below them is an exponent of 8.
const SHIFTS = vec3u(3u, 13u, 23u);
const FULL = vec3i(1023, 1023, 511);

// A block of `spill` serves 32 pixels: a bit for each that has spilled, and then their red, green and blue.
const BLOCK_WORDS = 97u;

fn packSum(sum: vec3i) -> i32 {
  let parts = sum << SHIFTS;
  return parts.r + parts.g + parts.b;
}

fn unpackSum(word: i32) -> vec3i {
  return (vec3i(word) >> SHIFTS) & FULL;
}
