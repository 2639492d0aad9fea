// The bar above the preview, which sets the scene.

import {
  Circle,
  type IconNode,
  Infinity as Loop,
  Magnet,
  Slash,
  Sun,
  Tornado,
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
import { type Prop, type Scene, SCENE_LIMITS } from '../work/scene.ts';
import type { Session } from '../work/session.ts';

/** Each prop's button, and where it first stands at a zoom of 1. */
const PROPS: [name: string, icon: IconNode, prop: Prop][] = [
  ['Attractor', Magnet, { kind: 'attractor', x: 130, y: -90, dx: 200, dy: 0 }],
  ['Vortex', Tornado, { kind: 'vortex', x: -90, y: -90, dx: -200, dy: 0 }],
  ['Ball', Circle, { kind: 'ball', x: 40, y: -130, dx: 50, dy: 0 }],
  ['Wall', Slash, { kind: 'wall', x: 0, y: 140, dx: 200, dy: 30 }],
];

export function createTools(session: Session, notices: Notices): HTMLElement {
  const scene = (): Scene => session.work.scene;
  const change = (changes: Partial<Scene>, gesture?: string): void =>
    session.edit({ scene: { ...scene(), ...changes } }, gesture);

  function add({ kind, x, y, dx, dy }: Prop): void {
    const { props, zoom } = scene();
    if (props.length === SCENE_LIMITS.props)
      return notices.refuse(`A scene holds at most ${SCENE_LIMITS.props} forces and obstacles.`);
    const shift = 24 * (props.filter((prop) => prop.kind === kind).length % 6);
    const fit = (length: number): number => Math.round(length / zoom);
    const prop = { kind, x: fit(x + shift), y: fit(y + shift), dx: fit(dx), dy: fit(dy) };
    session.endGesture();
    change({ props: [...props, prop] }, 'add a prop');

    const { effect } = session.work;
    const collides = effect.emitters.some(({ collision = 'none' }) => collision !== 'none');
    if (collides || kind === 'attractor' || kind === 'vortex') return;
    const bouncing = setField(effect, session.selected, ['collision'], 'bounce');
    session.edit({ effect: bouncing }, 'add a prop');
    notices.tell('This emitter now bounces: see Collision, under Motion.');
  }

  function zoomBy(factor: number): void {
    const { leastZoom, mostZoom } = SCENE_LIMITS;
    const steps = Math.round(2 * Math.log2(scene().zoom * factor));
    change({ zoom: clamp(Number((2 ** (steps / 2)).toFixed(3)), leastZoom, mostZoom) }, 'zoom');
  }

  const adders = PROPS.map(([name, drawing, prop]) =>
    named(
      textButton(name, drawing, () => add(prop)),
      `Add ${name.toLowerCase()}`,
    ),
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
    setPressed(fly, scene().isFlying);
    setPressed(bloom, scene().bloom);
    setUsable(zoomOut, scene().zoom > SCENE_LIMITS.leastZoom);
    setUsable(zoomIn, scene().zoom < SCENE_LIMITS.mostZoom);
    background.value = scene().background;
  });
  return html(
    'div',
    'bar tools',
    group('cluster', 'Forces and obstacles', ...adders),
    group('cluster', 'View', fly, bloom, background, zoomOut, zoomIn),
  );
}
