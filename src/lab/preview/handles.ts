// The emitter and the props, as things to drag over the preview.

import { X } from 'lucide';
import { html } from '../../ui/kit/dom.ts';
import { button, clamp, followDrag, iconButton, input, named, onArrows, refill } from '../kit.ts';
import { type Path, setIn } from '../work/edits.ts';
import { type Prop, SCENE_LIMITS } from '../work/scene.ts';
import type { Session } from '../work/session.ts';
import { angleOf, colorOf, radiusOf, WALL_THICKNESS } from './props.ts';
import type { ScenePlayer } from './scene-player.ts';

/** CSS pixels for one press of an arrow. */
const NUDGE = 8;
const HOW = 'Drag it, or move it with the arrow keys';

function setNumbers(element: HTMLElement, numbers: Record<string, number>): void {
  for (const [name, value] of Object.entries(numbers))
    element.style.setProperty(`--${name}`, String(value));
}

/** The layer over the canvas. A press on its empty part brings the emitter there, unless it is to stir a fluid. */
export function createHandles(player: ScenePlayer, session: Session): HTMLElement {
  const element = html('div', 'handles');
  const hint = html('p', 'hint');
  element.addEventListener('pointerdown', () => (hint.hidden = true));
  const scale = (): number => player.scaleOf(session.work.scene);

  function put(path: Path, numbers: Record<string, number>): void {
    let { scene } = session.work;
    const { reach } = SCENE_LIMITS;
    for (const [key, value] of Object.entries(numbers))
      scene = setIn(scene, [...path, key], Math.round(clamp(value, -reach, reach)));
    session.edit({ scene }, `scene ${path.join()}`);
  }

  function pointAt({ clientX, clientY }: PointerEvent): [number, number] {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [
      (clamp(clientX - left, 0, width) - width / 2) / scale(),
      (clamp(clientY - top, 0, height) - height / 2) / scale(),
    ];
  }

  function handle(
    className: string,
    name: string,
    place: () => [number, number],
    moveTo: (x: number, y: number) => void,
    remove?: () => void,
  ): HTMLElement {
    const made = named(
      button(`handle ${className}`, () => {}),
      name,
    );
    made.setAttribute('aria-description', HOW);
    made.addEventListener('pointerdown', (press) =>
      followDrag(press, (move) => moveTo(...pointAt(move))),
    );
    const nudge = (right: number, down: number): void => {
      const [x, y] = place();
      const step = Math.max(1, NUDGE / scale());
      moveTo(x + step * right, y + step * down);
    };
    onArrows(made, nudge, remove);
    return made;
  }

  function createColor(name: string, path: Path): HTMLElement {
    const picker = named(input('color', ''), `Colour of ${name}`);
    picker.addEventListener('input', () =>
      session.edit({ scene: setIn(session.work.scene, [...path, 'color'], picker.value) }, name),
    );
    return picker;
  }

  function createProp({ kind }: Prop, i: number): HTMLElement {
    const path = ['props', i];
    const now = (): Prop => session.work.scene.props[i]!;
    const name = `${kind} ${i + 1}`;
    const remove = (): void => session.edit({ scene: setIn(session.work.scene, path, undefined) });
    return html(
      'div',
      `prop is-${kind}`,
      html('div', 'prop-body'),
      handle(
        'is-middle',
        `Move ${name}`,
        () => [now().x, now().y],
        (x, y) => put(path, { x, y }),
        remove,
      ),
      handle(
        'is-grip',
        `Resize ${name}`,
        () => [now().x + now().dx, now().y + now().dy],
        (x, y) => put(path, { dx: x - now().x, dy: y - now().y }),
        remove,
      ),
      iconButton(`Remove ${name}`, X, remove),
      ...(kind === 'fire' || kind === 'light' ? [createColor(name, path)] : []),
    );
  }

  const moveEmitter = (x: number, y: number): void => put([], { x, y });
  const emitter = handle(
    'is-emitter',
    'Move the emitter',
    () => [session.work.scene.x, session.work.scene.y],
    moveEmitter,
  );
  element.addEventListener('pointerdown', (press) => {
    if (press.target !== element || press.button !== 0 || session.work.scene.hasFluid) return;
    moveEmitter(...pointAt(press));
    followDrag(press, (move) => moveEmitter(...pointAt(move)));
  });

  let kinds: string | undefined;
  let shown: HTMLElement[] = [];
  session.watch(() => {
    const { x, y, props, hasFluid } = session.work.scene;
    const advice = hasFluid ? 'Sweep the pointer to stir' : 'Drag to move the emitter';
    if (hint.textContent !== advice) Object.assign(hint, { textContent: advice, hidden: false });
    const wanted = props.map(({ kind }) => kind).join();
    if (wanted !== kinds) {
      kinds = wanted;
      shown = props.map(createProp);
      refill(element, () => element.replaceChildren(hint, emitter, ...shown), '.is-emitter');
    }
    setNumbers(emitter, { x, y });
    for (const [i, prop] of props.entries()) {
      const { kind: _kind, color: _color, ...place } = prop;
      const picker = shown[i]!.querySelector('input');
      if (picker) picker.value = colorOf(prop);
      const shape = { radius: radiusOf(prop), angle: angleOf(prop), thickness: WALL_THICKNESS };
      setNumbers(shown[i]!, { ...place, ...shape });
    }
  });
  player.stage.afterFrame(() => element.style.setProperty('--unit', `${scale()}px`), 'handles');
  return element;
}
