// Puts each pixel that has spilled back into its word, and leaves `spill` empty. A thread takes a block.

import package::layouts::WORKGROUP_SIZE;
import package::lib::color::peak;
import package::particles::compute::threadNumber;
import package::particles::sums::{BLOCK_WORDS, FULL, packSum, unpackSum};

@group(0) @binding(11) var<storage, read_write> sums: array<i32>;
@group(0) @binding(12) var<storage, read_write> spill: array<i32>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let thread = threadNumber(id, groups);
  let first = thread * BLOCK_WORDS;
  while (first < arrayLength(&spill) && spill[first] != 0) {
    let pixel = firstTrailingBit(u32(spill[first]));
    spill[first] &= spill[first] - 1;
    let at = 32u * thread + pixel;
    var sum = vec3f(unpackSum(sums[at]));
    for (var channel = 0u; channel < 3u; channel++) {
      sum[channel] += f32(spill[first + 1u + 3u * pixel + channel]);
      spill[first + 1u + 3u * pixel + channel] = 0;
    }
    // A sum that has overflowed is negative.
    sum = abs(sum);
    let exponent = clamp(ceil(log2(peak(sum / vec3f(FULL)) + 1e-6) / 3.0), 0.0, 7.0);
    sums[at] = packSum(min(vec3i(sum / exp2(3.0 * exponent) + 0.5), FULL)) + i32(exponent);
  }
}
