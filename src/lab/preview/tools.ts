// The bar above the preview, which sets the scene.

import {
  Circle,
  Flame,
  type IconNode,
  Infinity as Loop,
  Lightbulb,
  Magnet,
  Slash,
  Sun,
  Tornado,
  Waves,
  Wind,
  ZoomIn,
  ZoomOut,
} from 'lucide';
import { html } from '../../ui/kit/dom.ts';
import {
  clamp,
  group,
  iconButton,
  input,
  named,
  setPressed,
  setUsable,
  textButton,
} from '../kit.ts';
import type { Notices } from '../notices.ts';
import { setField } from '../work/edits.ts';
import { type Prop, rides, type Scene, SCENE_LIMITS } from '../work/scene.ts';
import type { Session } from '../work/session.ts';

/** A prop's button, and where it first stands at a zoom of 1. */
type Adder = [name: string, icon: IconNode, prop: Prop];

const PROPS: Adder[] = [
  ['Attractor', Magnet, { kind: 'attractor', x: 130, y: -90, dx: 200, dy: 0 }],
  ['Vortex', Tornado, { kind: 'vortex', x: -90, y: -90, dx: -200, dy: 0 }],
  ['Ball', Circle, { kind: 'ball', x: 40, y: -130, dx: 50, dy: 0 }],
  ['Wall', Slash, { kind: 'wall', x: 0, y: 140, dx: 200, dy: 30 }],
];
const FEATURE_PROPS: Adder[] = [
  ['Current', Wind, { kind: 'current', x: -300, y: -200, dx: 120, dy: 0 }],
  ['Fire', Flame, { kind: 'fire', x: -160, y: 120, dx: 45, dy: 0, color: '#ff8c2a' }],
  ['Light', Lightbulb, { kind: 'light', x: 150, y: -40, dx: -280, dy: 280, color: '#ffd0a0' }],
];

export function createTools(session: Session, notices: Notices): HTMLElement {
  const scene = (): Scene => session.work.scene;
  const change = (changes: Partial<Scene>, gesture?: string): void =>
    session.edit({ scene: { ...scene(), ...changes } }, gesture);

  function setFluid(hasFluid: boolean, gesture: string): void {
    change({ hasFluid }, gesture);
    const { effect } = session.work;
    if (!hasFluid || rides(effect)) return;
    session.edit({ effect: setField(effect, session.selected, ['ride'], 1) }, gesture);
    notices.tell('This emitter now rides the fluid: see Ride the fluid, under Motion.');
  }

  function add(first: Prop): void {
    const { kind, x, y, dx, dy } = first;
    const { props, zoom } = scene();
    if (props.length === SCENE_LIMITS.props)
      return notices.refuse(`A scene holds at most ${SCENE_LIMITS.props} props.`);
    const shift = 24 * (props.filter((prop) => prop.kind === kind).length % 6);
    const fit = (length: number): number => Math.round(length / zoom);
    const prop = { ...first, x: fit(x + shift), y: fit(y + shift), dx: fit(dx), dy: fit(dy) };
    session.endGesture();
    change({ props: [...props, prop] }, 'add a prop');
    if (kind === 'current') setFluid(true, 'add a prop');

    const { effect } = session.work;
    const collides = effect.emitters.some(({ collision = 'none' }) => collision !== 'none');
    const isParted = scene().hasFluid && rides(effect);
    if (collides || isParted || (kind !== 'ball' && kind !== 'wall')) return;
    const bouncing = setField(effect, session.selected, ['collision'], 'bounce');
    session.edit({ effect: bouncing }, 'add a prop');
    notices.tell('This emitter now bounces: see Collision, under Motion.');
  }

  function zoomBy(factor: number): void {
    const { leastZoom, mostZoom } = SCENE_LIMITS;
    const steps = Math.round(2 * Math.log2(scene().zoom * factor));
    change({ zoom: clamp(Number((2 ** (steps / 2)).toFixed(3)), leastZoom, mostZoom) }, 'zoom');
  }

  const createAdder = ([name, drawing, prop]: Adder): HTMLElement =>
    named(
      textButton(name, drawing, () => add(prop)),
      `Add ${name.toLowerCase()}`,
    );
  const fluid = named(
    textButton('Fluid', Waves, () => {
      session.endGesture();
      setFluid(!scene().hasFluid, 'fluid');
    }),
    'Fluid',
  );
  const fly = iconButton('Fly the emitter in a loop', Loop, () =>
    change({ isFlying: !scene().isFlying }),
  );
  const bloom = iconButton('Bloom', Sun, () => change({ bloom: !scene().bloom }));
  const background = named(input('color', ''), 'Background');
  background.addEventListener('input', () =>
    change({ background: background.value }, 'background'),
  );
  const zoomOut = iconButton('Zoom out', ZoomOut, () => zoomBy(Math.SQRT1_2));
  const zoomIn = iconButton('Zoom in', ZoomIn, () => zoomBy(Math.SQRT2));

  session.watch(() => {
    setPressed(fluid, scene().hasFluid);
    setPressed(fly, scene().isFlying);
    setPressed(bloom, scene().bloom);
    setUsable(zoomOut, scene().zoom > SCENE_LIMITS.leastZoom);
    setUsable(zoomIn, scene().zoom < SCENE_LIMITS.mostZoom);
    background.value = scene().background;
  });
  return html(
    'div',
    'bar tools',
    group('cluster', 'Forces and obstacles', ...PROPS.map(createAdder)),
    group('cluster features', 'Fluid, fire and light', fluid, ...FEATURE_PROPS.map(createAdder)),
    group('cluster', 'View', fly, bloom, background, zoomOut, zoomIn),
  );
}
