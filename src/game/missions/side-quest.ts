import { Sig } from '../../engine/core/signals.ts';
import { game } from '../../engine/core/state/index.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { SIDE_QUEST_BONUS, SIDE_QUESTS } from '../content/side-quests.ts';
import { rowOf } from '../content/table.ts';

/** Sets the sector's side quest, and hangs it on its signal. */
export function beginSideQuest(id: string): void {
  const def = rowOf(SIDE_QUESTS, id);
  const quest = { id, count: 0, needed: def.needed(game.sector) };
  game.sideQuest = quest;
  Sig.on(def.on, (signal) => {
    if (game.sideQuest !== quest || quest.count === quest.needed) return;
    quest.count = Math.min(quest.needed, quest.count + (def.worth?.(signal) ?? 1));
    if (quest.count < quest.needed) return;
    game.bonuses[def.bonus] += SIDE_QUEST_BONUS;
    Juice.fire('event_done');
  });
}
