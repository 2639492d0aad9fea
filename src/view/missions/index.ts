import { BOUNTY_LOOKS, MISSION_LOOKS } from '../../content/looks.ts';
import { game, type Mission } from '../../engine/index.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { bounties } from '../../game/run/bounties.ts';
import type { SpriteId } from '../art/atlas.ts';
import type { Easel } from '../easel.ts';

/** The sprite that stands for an active mission's goal. */
export function missionIcon(mission: Mission): SpriteId {
  return rowOf(MISSION_LOOKS, mission.type).marker(mission);
}

/** The things of the mission or the bounty that is being flown. */
export function drawMission(easel: Easel): void {
  const { mission } = game;
  if (!mission) return;
  const { open } = bounties();
  if (open) rowOf(BOUNTY_LOOKS, open.type).draw(easel, open.state);
  const look = rowOf(MISSION_LOOKS, mission.type);
  if (mission.status === 'active' || (mission.status === 'won' && look.isLasting))
    look.draw(easel, mission);
}
