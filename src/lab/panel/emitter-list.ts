import {
  ArrowDown,
  ArrowUp,
  Copy,
  CornerDownRight,
  Eye,
  GitBranch,
  type IconNode,
  Plus,
  Trash2,
} from 'lucide';
import { stopsOf } from '../../gpu/effects/values.ts';
import { type Effect, EFFECT_LIMITS, type EffectEmitter } from '../../gpu/index.ts';
import { html } from '../../ui/kit/dom.ts';
import { button, group, icon, iconButton, refill, setPressed, setUsable } from '../kit.ts';
import type { Notices } from '../notices.ts';
import {
  addChild,
  addEmitter,
  copyEmitter,
  familyOf,
  moveEmitter,
  removeEmitter,
} from '../work/edits.ts';
import type { Session } from '../work/session.ts';
import { hexOf } from './controls/colors.ts';

interface Action {
  name: string;
  icon: IconNode;
  isUsable(effect: Effect, index: number): boolean;
  /** The changed effect, and the emitter to select in it. */
  apply(effect: Effect, index: number): [Effect, number];
}

const hasRoom = ({ emitters }: Effect): boolean => emitters.length < EFFECT_LIMITS.emitters;
const adding = (
  name: string,
  drawing: IconNode,
  add: (effect: Effect, index: number) => Effect,
): Action => ({
  name,
  icon: drawing,
  isUsable: hasRoom,
  apply: (effect, index) => [add(effect, index), effect.emitters.length],
});
const moving = (name: string, drawing: IconNode, by: number): Action => ({
  name,
  icon: drawing,
  isUsable: ({ emitters }, index) => index + by in emitters,
  apply: (effect, index) => [moveEmitter(effect, index, index + by), index + by],
});

const ACTIONS: Action[] = [
  adding('Add an emitter', Plus, addEmitter),
  adding('Add a child emitter', GitBranch, addChild),
  adding('Copy the emitter', Copy, copyEmitter),
  moving('Draw it earlier', ArrowUp, -1),
  moving('Draw it later', ArrowDown, 1),
  {
    name: 'Remove the emitter and its children',
    icon: Trash2,
    isUsable: (effect, index) => familyOf(effect, index).size < effect.emitters.length,
    apply: (effect, index) => [removeEmitter(effect, index), 0],
  },
];

/** An emitter with no name is called by what it draws. */
function captionOf({ name, images: [image] = [] }: EffectEmitter): string {
  const drawn = typeof image === 'string' ? image : image?.frames[0];
  return name ?? (drawn?.replace(/^builtin:|[\d_-]*(\.\w+)?$/g, '') || 'sparks');
}

function tintOf({ color = '#ffffff', palette = ['#ffffff'] }: EffectEmitter): string {
  const stops = stopsOf(color);
  const middle = hexOf(stops[stops.length >> 1]![1]);
  return middle === '#ffffff' ? hexOf(palette[0]!) : middle;
}

/** The effect's emitters in the order in which they are drawn, and what can be done with the chosen one. */
export function createEmitterList(session: Session, notices: Notices): HTMLElement {
  const chips = group('chips', 'Emitters');
  const tools = ACTIONS.map((action) =>
    iconButton(action.name, action.icon, () => {
      if (!action.isUsable(session.work.effect, session.selected)) return;
      const [effect, selected] = action.apply(session.work.effect, session.selected);
      notices.attempt(() => session.edit({ effect }, undefined, selected));
    }),
  );

  const solo = iconButton('Show only this emitter', Eye, () => session.toggleSolo());

  function createChip(emitter: EffectEmitter, i: number): HTMLElement {
    const mark = emitter.parent ? icon(CornerDownRight) : html('i', '');
    const chip = button(
      'chip',
      () => session.select(i),
      mark,
      html('span', '', captionOf(emitter)),
    );
    chip.dataset.key = String(i);
    chip.style.setProperty('--tint', tintOf(emitter));
    if (emitter.parent) chip.title = `A child of ${emitter.parent.name}`;
    setPressed(chip, i === session.selected);
    return chip;
  }

  let shown: string | undefined;
  session.watch(() => {
    const { effect } = session.work;
    for (const [i, tool] of tools.entries())
      setUsable(tool, ACTIONS[i]!.isUsable(effect, session.selected));
    setPressed(solo, session.isSolo);
    const faces = effect.emitters.map((each) => [captionOf(each), tintOf(each), each.parent?.name]);
    const wanted = JSON.stringify([faces, session.selected]);
    if (wanted === shown) return;
    shown = wanted;
    refill(chips, () => chips.replaceChildren(...effect.emitters.map(createChip)), 'button');
  });
  return html(
    'div',
    'emitters',
    html('h2', 'label', 'Emitters'),
    group('cluster', 'Change the emitters', solo, ...tools),
    chips,
  );
}
