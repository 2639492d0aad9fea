// Feats and their rewards, as the menus and the results show them.

import {
  ARTIFACTS,
  type FeatId,
  FEATS,
  HULLS,
  MUTATORS,
  STAT_CARDS,
  WEAPONS,
} from '../../content/index.ts';
import { formatCount, formatNumber } from '../../engine/index.ts';
import { describeFeat, progressOf } from '../../game/career/feats.ts';
import type { Career } from '../../game/career/schema.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { emblem, tintOf } from '../art/emblem.ts';
import { icon } from '../art/icons/index.ts';
import { decorative, html } from '../kit/dom.ts';
import { createMeter } from '../kit/live.ts';
import { plaque } from './plaque.ts';

/** The colour of every mutator. */
export const MUTATOR_TINT = 'var(--ember)';

const KINDS: [kind: string, table: Record<string, { name: string }>, tint: string][] = [
  ['Weapon', WEAPONS, 'var(--cyan)'],
  ['Card', STAT_CARDS, 'var(--teal)'],
  ['Artifact', ARTIFACTS, 'var(--violet)'],
  ['Hull', HULLS, 'var(--cyan)'],
  ['Mutator', MUTATORS, MUTATOR_TINT],
];

/** What a feat gives: in words, and the icon and colour that stand for it. */
export function rewardOf(feat: FeatId): { words: string; glyph: string; tint: string } {
  const { reward } = FEATS[feat];
  if (typeof reward === 'number')
    return { words: `${formatCount(reward)} salvage`, glyph: 'menuSalvage', tint: 'var(--gold)' };
  const [kind, table, tint] = KINDS.find(([, rows]) => reward in rows)!;
  return {
    words: `${kind}: ${rowOf(table, reward).name}`,
    glyph: table === HULLS ? 'menuHangar' : reward,
    tint: tintOf(reward, tint),
  };
}

function tallyOf(career: Career, id: FeatId): string {
  const { goal } = FEATS[id];
  return goal === 1 ? '' : `${formatNumber(progressOf(career, id))} / ${formatNumber(goal)}`;
}

function progressBar(career: Career, id: FeatId): HTMLElement {
  const meter = createMeter('');
  meter.set(progressOf(career, id) / FEATS[id].goal);
  return decorative(meter.element);
}

/** A feat as an item of a list: what it asks, what it gives, and how near it is. */
export function featPlaque(career: Career, id: FeatId): HTMLElement {
  const isEarned = career.feats.includes(id);
  const { words, glyph, tint } = rewardOf(id);
  const element = plaque('li', {
    badge: emblem(glyph),
    name: FEATS[id].name,
    figure: isEarned ? 'Earned' : tallyOf(career, id),
    line: describeFeat(id),
    footer: [html('span', 'plaque-reward', words), ...(isEarned ? [] : [progressBar(career, id)])],
    tint,
  });
  element.classList.toggle('is-earned', isEarned);
  return element;
}

/** Says which feat unlocks something, and how near it is. */
export function lockNote(career: Career, id: FeatId): HTMLElement {
  const words = [
    html('b', '', FEATS[id].name),
    ` ${describeFeat(id)} `,
    html('small', '', tallyOf(career, id)),
  ];
  return html('span', 'lock-note', icon('menuLock'), html('span', '', ...words));
}
