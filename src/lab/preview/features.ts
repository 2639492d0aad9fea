// What a scene asks of the fluid, the fire and the lights: as calls for the preview, and in source for the snippet.

import { createFire, createFluid, createLights, type Frame } from '../../gpu/index.ts';
import type { StagePointer } from '../../stage/index.ts';
import { hasProp, type Scene } from '../work/scene.ts';

/** The pointer stirs a patch of this radius in CSS pixels, which gains this much speed for each unit of its travel. */
const STIR = { radius: 45, gain: 7 };
/** How brightly the air is lit. It is more than usual, so that shadows show in an empty scene. */
const HAZE = 0.25;

function currentOf({ hasFluid, props }: Scene): { x: number; y: number } {
  const currents = props.filter(({ kind }) => hasFluid && kind === 'current');
  return currents.reduce(({ x, y }, { dx, dy }) => ({ x: x + dx, y: y + dy }), { x: 0, y: 0 });
}

/** A fire rises, unless a current carries it. */
const riseOf = (scene: Scene): number => (scene.hasFluid && hasProp(scene, 'current') ? 0 : -140);

export const needsFeatures = (scene: Scene): boolean =>
  scene.hasFluid || hasProp(scene, 'fire') || hasProp(scene, 'light');

/** A frame's fluid, fire and lights. A frame cannot give one back, so those that a scene lacks are hidden. */
export class Features {
  readonly fluid = createFluid();
  readonly fire = createFire();
  readonly lights = createLights();
  readonly #frame: Frame;
  /** Where the pointer was in the last picture, if it was over the stage. */
  #last: { x: number; y: number } | undefined;

  constructor(frame: Frame) {
    this.#frame = frame;
    this.lights.haze = HAZE;
    for (const feature of [this.fluid, this.fire, this.lights]) frame.use(feature);
  }

  follow(scene: Scene): void {
    const { hiddenParts } = this.#frame;
    hiddenParts[scene.hasFluid ? 'delete' : 'add']('fluid');
    hiddenParts[hasProp(scene, 'fire') ? 'delete' : 'add']('fire');
    Object.assign(this.fluid.current, currentOf(scene));
    this.fire.wind.y = riseOf(scene);
  }

  /** Drags the fluid along with a pointer that is in CSS pixels, of which `scale` make a unit. */
  stir(pointer: StagePointer, scale: number): void {
    const last = this.#last;
    const [x, y] = [pointer.x / scale, pointer.y / scale];
    this.#last = pointer.isInside ? { x, y } : undefined;
    if (last && this.#last && (x !== last.x || y !== last.y))
      this.fluid.jet(x, y, STIR.radius / scale, STIR.gain * (x - last.x), STIR.gain * (y - last.y));
  }
}

/** The names that a scene's snippet imports for its features, and the lines that set them up. */
export function sourceOfFeatures(scene: Scene): { names: string[]; lines: string[] } {
  const { x, y } = currentOf(scene);
  const fluid = [
    'const fluid = stage.frame.use(createFluid());',
    ...(x ? [`fluid.current.x = ${x};`] : []),
    ...(y ? [`fluid.current.y = ${y};`] : []),
    'let last;',
    'stage.onFrame(() => {',
    '  const { x, y, isInside } = stage.pointer;',
    '  if (last && isInside && (x !== last.x || y !== last.y))',
    `    fluid.jet(x, y, ${Math.round(STIR.radius / scene.zoom)}, ${STIR.gain} * (x - last.x), ${STIR.gain} * (y - last.y));`,
    '  last = isInside ? { x, y } : undefined;',
    '});',
  ];
  const fire = ['const fire = stage.frame.use(createFire());', `fire.wind.y = ${riseOf(scene)};`];
  const lights = ['const lights = stage.frame.use(createLights());', `lights.haze = ${HAZE};`];
  const used = {
    ...(scene.hasFluid && { createFluid: fluid }),
    ...(hasProp(scene, 'fire') && { createFire: fire }),
    ...(hasProp(scene, 'light') && { createLights: lights }),
  };
  return { names: Object.keys(used), lines: Object.values(used).flatMap((each) => ['', ...each]) };
}
