// Babylon.js at its best here: a compute step, and one pulled triangle a spark in place of instances.

import {
  Camera,
  Color4,
  ComputeShader,
  Constants,
  Mesh,
  Scene,
  ShaderLanguage,
  ShaderMaterial,
  StorageBuffer,
  SubMesh,
  Vector3,
  WebGPUEngine,
} from '@babylonjs/core';
import { enter } from '../contenders/stage.ts';
import { scatterSparks } from '../workloads/scene.ts';
import { SPARK_WGSL, STEP_WGSL, WORKGROUP } from '../workloads/spark-wgsl.ts';

const SHARED = /* wgsl */ `${SPARK_WGSL}
varying corner: vec2f;
varying fade: f32;
`;

const vertexSource = /* wgsl */ `${SHARED}
var<storage, read> sparks: array<Spark>;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let spark = sparks[vertexInputs.vertexIndex / 3u];
  let side = f32(vertexInputs.vertexIndex % 3u) - 1.0;
  vertexOutputs.corner = vec2f(side * sqrt(3.0), 2.0 - 3.0 * abs(side));
  vertexOutputs.fade = 1.0 - spark.age / spark.life;
  vertexOutputs.position = sparkClip(spark, vertexOutputs.corner);
}`;

const fragmentSource = /* wgsl */ `${SHARED}
@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  fragmentOutputs.color = sparkLight(fragmentInputs.corner, fragmentInputs.fade);
}`;

enter(async (canvas, { count }) => {
  const engine = new WebGPUEngine(canvas, {
    antialias: false,
    stencil: false,
    premultipliedAlpha: false,
  });
  await engine.initAsync();
  const scene = new Scene(engine);
  scene.clearColor = new Color4(0, 0, 0, 1);
  scene.activeCamera = new Camera('view', Vector3.Zero(), scene);

  const first = scatterSparks(count);
  const sparks = new StorageBuffer(engine, first.byteLength);
  sparks.update(first);
  const bindingsMapping = { sparks: { group: 0, binding: 0 } };
  const step = new ComputeShader('step', engine, { computeSource: STEP_WGSL }, { bindingsMapping });
  step.setStorageBuffer('sparks', sparks);

  const material = new ShaderMaterial(
    'spark',
    scene,
    { vertexSource, fragmentSource },
    {
      attributes: [],
      uniforms: [],
      storageBuffers: ['sparks'],
      needAlphaBlending: true,
      shaderLanguage: ShaderLanguage.WGSL,
    },
  );
  material.setStorageBuffer('sparks', sparks);
  material.alphaMode = Constants.ALPHA_ONEONE;
  material.backFaceCulling = false;
  material.depthFunction = Constants.ALWAYS;

  // A mesh must have vertices, though this shader reads none.
  const mesh = new Mesh('sparks', scene);
  mesh.setVerticesData('position', new Float32Array(9));
  mesh.isUnIndexed = mesh.alwaysSelectAsActiveMesh = true;
  mesh.material = material;
  mesh.releaseSubMeshes();
  SubMesh.AddToMesh(0, 0, 3 * count, 0, 0, mesh, mesh, false).setBoundingInfo(
    mesh.getBoundingInfo(),
  );

  const groups = Math.ceil(count / WORKGROUP);
  await Promise.all([scene.whenReadyAsync(), step.dispatchWhenReady(groups)]);
  return () => {
    engine.beginFrame();
    step.dispatch(groups);
    scene.render();
    engine.endFrame();
  };
});
