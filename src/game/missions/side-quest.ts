import { game, Juice, Sig, type SignalContext } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { voyage } from '../state.ts';

/** What a side quest adds to its bonus, for the rest of the run. */
export const SIDE_QUEST_BONUS = 0.15;

/** Sets the sector's side quest. */
export function beginSideQuest(id: string): void {
  game.sideQuest = { id, count: 0, needed: rowOf(catalog.sideQuests, id).needed(voyage().sector) };
}

function advanceSideQuest(signal: SignalContext): void {
  const quest = game.sideQuest;
  if (!quest || quest.count === quest.needed) return;
  const def = rowOf(catalog.sideQuests, quest.id);
  if (def.on !== signal.name) return;
  quest.count = Math.min(quest.needed, quest.count + (def.worth?.(signal) ?? 1));
  if (quest.count < quest.needed) return;
  game.bonuses[def.bonus] += SIDE_QUEST_BONUS;
  Juice.fire('event_done');
}

/** Subscribes whichever side quest the sector has to its signal. */
export function listenForSideQuest(): void {
  for (const name of new Set(Object.values(catalog.sideQuests).map(({ on }) => on)))
    Sig.on(name, advanceSideQuest);
}
