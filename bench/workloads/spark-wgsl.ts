import { HEIGHT, PLAIN_SPARK as SPARK, WIDTH } from './scene.ts';

/** The plain spark in WGSL: its record, where a corner of its shape lies, and its light there. */
export const SPARK_WGSL = /* wgsl */ `
struct Spark { position: vec2f, velocity: vec2f, age: f32, life: f32 }

fn sparkClip(spark: Spark, corner: vec2f) -> vec4f {
  return vec4f((spark.position + corner * ${SPARK.radius}) / vec2f(${WIDTH / 2}, ${HEIGHT / 2}) - 1.0, 0.0, 1.0);
}

fn sparkLight(corner: vec2f, fade: f32) -> vec4f {
  return vec4f(vec3f(${SPARK.rgb.join()}) * max(0.0, 1.0 - dot(corner, corner)) * fade, 1.0);
}`;

/** Threads in a workgroup of `STEP_WGSL`. The most sparks still fit one dimension of a dispatch. */
export const WORKGROUP = 256;

/** A compute shader that steps the sparks bound at 0. */
export const STEP_WGSL = /* wgsl */ `${SPARK_WGSL}
@group(0) @binding(0) var<storage, read_write> sparks: array<Spark>;

fn chance(state: ptr<function, u32>) -> f32 {
  *state = *state * 747796405u + 2891336453u;
  let bits = ((*state >> ((*state >> 28u) + 4u)) ^ *state) * 277803737u;
  return f32(bits >> 8u) / 16777216.0;
}

@compute @workgroup_size(${WORKGROUP})
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= arrayLength(&sparks)) { return; }
  var spark = sparks[id.x];
  spark.velocity *= ${SPARK.kept};
  spark.position += spark.velocity * ${SPARK.step};
  spark.age += ${SPARK.step};
  if (spark.age >= spark.life) {
    var state = id.x ^ bitcast<u32>(spark.position.x);
    let angle = (chance(&state) - 0.5) * ${2 * Math.PI};
    spark.position = vec2f(chance(&state) * ${WIDTH}, chance(&state) * ${HEIGHT});
    spark.velocity = vec2f(cos(angle), sin(angle)) * (${SPARK.leastSpeed} + chance(&state) * ${SPARK.speedRange});
    spark.age = 0.0;
    spark.life = ${SPARK.leastLife} + chance(&state) * ${SPARK.lifeRange};
  }
  sparks[id.x] = spark;
}`;
