// three.js at its best here: a compute step, and one pulled triangle a spark in place of instances.

import {
  attributeArray,
  cos,
  float,
  Fn,
  hash,
  If,
  instanceIndex,
  sin,
  uniform,
  varying,
  vec2,
  vec3,
  vec4,
  vertexIndex,
} from 'three/tsl';
import * as THREE from 'three/webgpu';
import { enter } from '../contenders/stage.ts';
import {
  HEIGHT,
  PLAIN_SPARK as SPARK,
  scatterSparks,
  SPARK_FLOATS,
  WIDTH,
} from '../workloads/scene.ts';

const PAIRS = SPARK_FLOATS / 2;

enter(async (canvas, { count }) => {
  const renderer = new THREE.WebGPURenderer({
    canvas,
    alpha: false,
    antialias: false,
    depth: false,
  });
  // Any other colour space costs an intermediate target and a pass.
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  renderer.setSize(WIDTH, HEIGHT, false);
  await renderer.init();
  if (!renderer.backend.isWebGPUBackend) throw new Error('three.js fell back to WebGL2.');

  const pairs = attributeArray(scatterSparks(count), 'vec2');
  const fieldsOf = (spark) => [0, 1, 2].map((pair) => pairs.element(spark.mul(PAIRS).add(pair)));
  const seed = uniform(0, 'uint');
  const step = Fn(() => {
    const [position, velocity, timing] = fieldsOf(instanceIndex);
    velocity.mulAssign(SPARK.kept);
    position.addAssign(velocity.mul(SPARK.step));
    timing.x.addAssign(SPARK.step);
    If(timing.x.greaterThanEqual(timing.y), () => {
      const chance = (draw: number) => hash(instanceIndex.mul(5).add(draw).add(seed));
      const angle = chance(0)
        .sub(0.5)
        .mul(2 * Math.PI);
      const speed = chance(1).mul(SPARK.speedRange).add(SPARK.leastSpeed);
      position.assign(vec2(chance(2).mul(WIDTH), chance(3).mul(HEIGHT)));
      velocity.assign(vec2(cos(angle), sin(angle)).mul(speed));
      timing.assign(vec2(0, chance(4).mul(SPARK.lifeRange).add(SPARK.leastLife)));
    });
  })().compute(count);

  const [position, , timing] = fieldsOf(vertexIndex.div(3));
  const side = float(vertexIndex.mod(3)).sub(1);
  const corner = vec2(side.mul(Math.sqrt(3)), side.abs().mul(-3).add(2));
  const offset = varying(corner);
  const fade = varying(timing.x.div(timing.y).oneMinus());
  const material = new THREE.NodeMaterial();
  material.setValues({
    blending: THREE.AdditiveBlending,
    depthTest: false,
    depthWrite: false,
    side: THREE.DoubleSide,
  });
  material.vertexNode = vec4(
    position
      .add(corner.mul(SPARK.radius))
      .div(vec2(WIDTH / 2, HEIGHT / 2))
      .sub(1),
    0,
    1,
  );
  material.fragmentNode = vec4(
    vec3(...SPARK.rgb).mul(offset.dot(offset).oneMinus().max(0).mul(fade)),
    1,
  );

  const geometry = new THREE.BufferGeometry();
  geometry.setDrawRange(0, 3 * count);
  const mesh = new THREE.Mesh(geometry, material);
  mesh.frustumCulled = false;
  const scene = new THREE.Scene().add(mesh);
  const camera = new THREE.OrthographicCamera();
  renderer.sortObjects = false;
  return () => {
    seed.value = Math.floor(Math.random() * 2 ** 31);
    renderer.compute(step);
    renderer.render(scene, camera);
  };
});
