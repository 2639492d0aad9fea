import { Sig, type SignalContext } from '../../engine/core/signals.ts';
import { game } from '../../engine/core/state/index.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { SIDE_QUEST_BONUS, SIDE_QUESTS } from '../content/side-quests.ts';
import { rowOf } from '../content/table.ts';

/** Sets the sector's side quest. */
export function beginSideQuest(id: string): void {
  game.sideQuest = { id, count: 0, needed: rowOf(SIDE_QUESTS, id).needed(game.sector) };
}

function advanceSideQuest(signal: SignalContext): void {
  const quest = game.sideQuest;
  if (!quest || quest.count === quest.needed) return;
  const def = rowOf(SIDE_QUESTS, quest.id);
  if (def.on !== signal.name) return;
  quest.count = Math.min(quest.needed, quest.count + (def.worth?.(signal) ?? 1));
  if (quest.count < quest.needed) return;
  game.bonuses[def.bonus] += SIDE_QUEST_BONUS;
  Juice.fire('event_done');
}

/** Subscribes whichever side quest the sector has to its signal. */
export function listenForSideQuest(): void {
  for (const name of new Set(Object.values(SIDE_QUESTS).map(({ on }) => on)))
    Sig.on(name, advanceSideQuest);
}
