// What is worth a banner. It is read from the state, so the rules know nothing of it.

import { BOSSES, MISSIONS, PRIZES, WHEEL_SLOTS } from '../../content/index.ts';
import { game, world, type WorldSites } from '../../engine/index.ts';
import { isRunWon } from '../../game/bosses/fight.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { salvageWorth } from '../../game/loot/salvage.ts';
import { causeOfFailure } from '../../game/missions/index.ts';
import { bounties, BOUNTY_PAY, bountyPay, rulesOfBounty } from '../../game/run/bounties.ts';
import { isFinaleBeaten } from '../../game/run/horde-rounds.ts';
import { voyage } from '../../game/state.ts';
import { currentBiome, missionSalvage, questPay, sectorName } from '../wording.ts';

/** The words of one banner, and the id of its icon. */
export interface News {
  tone: 'arrival' | 'good' | 'bad';
  glyph: string;
  title: string;
  detail: string;
}

function task(): string {
  if (game.mission) return rowOf(MISSIONS, game.mission.type).name;
  return game.activeBossId ? rowOf(BOSSES, game.activeBossId).name : 'Survive';
}

function prize(id: string): News {
  const { name, description } = rowOf(PRIZES, id);
  return { tone: 'good', glyph: id, title: name, detail: description };
}

function bountyPrize(tier: number): string {
  const salvage = `${Math.floor(salvageWorth(bountyPay(tier)))} salvage`;
  return tier === BOUNTY_PAY.length ? `${salvage} and an artifact` : salvage;
}

const arrival = (): News | false =>
  (game.isHorde || voyage().missionTimer < Infinity) && {
    tone: 'arrival',
    glyph: world.biomeId,
    title: currentBiome().name,
    detail: `${sectorName()} · ${task()}`,
  };

/** What else happens once in a sector. Each gives its news for as long as it holds. */
const MILESTONES: (() => News | false | null)[] = [
  () =>
    game.mission?.status === 'won' && {
      tone: 'good',
      glyph: game.mission.reward,
      title: 'Mission complete',
      detail: `${rowOf(PRIZES, game.mission.reward).name} and ${missionSalvage()}`,
    },
  () =>
    game.mission?.status === 'failed' && {
      tone: 'bad',
      glyph: game.mission.type,
      title: 'Mission failed',
      detail: `${causeOfFailure(game.mission)}, and the reward is lost`,
    },
  ...BOUNTY_PAY.map((_, won) => (): News | false => {
    const { open } = bounties();
    return (
      open !== null &&
      bounties().won === won && {
        tone: 'arrival',
        glyph: open.type,
        title: `Bounty ${won + 1} of ${BOUNTY_PAY.length}`,
        detail: `${rulesOfBounty(open).name}, for ${bountyPrize(won + 1)}`,
      }
    );
  }),
  ...BOUNTY_PAY.map(
    (_, before) => (): News | false =>
      bounties().won > before && {
        tone: 'good',
        glyph: 'jackpot',
        title: 'Bounty paid',
        detail: bountyPrize(before + 1),
      },
  ),
  () =>
    bounties().isMissed && {
      tone: 'bad',
      glyph: 'portal',
      title: 'Bounty missed',
      detail: 'There are no more in this sector',
    },
  () =>
    game.bossLevelCleared && {
      tone: 'good',
      glyph: 'bossSector',
      title: 'Boss destroyed',
      detail: isRunWon() ? 'The run is won' : 'It leaves an artifact and salvage',
    },
  () =>
    isFinaleBeaten() && {
      tone: 'good',
      glyph: 'hordeMode',
      title: 'The Horde is broken',
      detail: 'Take the portal to win, or fly on',
    },
  () =>
    game.sideQuest &&
    game.sideQuest.count === game.sideQuest.needed && {
      tone: 'good',
      glyph: 'sideQuest',
      title: 'Side quest done',
      detail: `${questPay(game.sideQuest)} for the rest of the run`,
    },
  () =>
    game.overtime > 0 && {
      tone: 'bad',
      glyph: 'peril',
      title: 'Overtime',
      detail: 'Enemies grow stronger by the second',
    },
];

const isCharging = ({ charge }: { charge: number }): boolean => charge > 0;

/** Starts to watch the present sector. Call the result every frame: it tells each piece of news once. */
export function watchNews(tell: (news: News) => void): () => void {
  // A continued run has been told of what already holds, but is shown again where it is.
  const awaited = new Set([arrival, ...MILESTONES.filter((milestone) => !milestone())]);
  /** A ring leaves the world in the step that fills it, so it is noted while it charges. */
  const rings = new Set<WorldSites['events'][number]>();
  let toldWheel = game.wheel?.isPaid ? game.wheel : null;
  return () => {
    for (const milestone of awaited) {
      const news = milestone();
      if (!news) continue;
      awaited.delete(milestone);
      tell(news);
    }
    for (const ring of world.events) if (isCharging(ring)) rings.add(ring);
    for (const ring of rings) {
      if (ring.charge === 1 && ring.kind !== 'wheel') tell(prize(ring.kind));
      if (ring.charge === 1 || !isCharging(ring)) rings.delete(ring);
    }
    if (!game.wheel?.isPaid || game.wheel === toldWheel) return;
    toldWheel = game.wheel;
    tell(prize(WHEEL_SLOTS[game.wheel.slot]!));
  };
}
