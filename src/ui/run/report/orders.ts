import { BOSSES, MISSIONS, PRIZES } from '../../../content/index.ts';
import { game, type Mission, ship, type SideQuest, world } from '../../../engine/index.ts';
import { rowOf } from '../../../game/catalog/table.ts';
import { currentObjective } from '../../../game/run/orders.ts';
import { html } from '../../kit/dom.ts';
import {
  currentBiome,
  missionSalvage,
  questOrder,
  questPay,
  sectorName,
  signedPercent,
} from '../../wording.ts';
import { entry, group } from './entries.ts';

const aside = (text: string): HTMLElement => html('small', '', ` ${text}`);

function missionEntries({ type, status, reward }: Mission): HTMLElement[] {
  const { name, brief, fails } = rowOf(MISSIONS, type);
  const prize = rowOf(PRIZES, reward);
  const standing = { active: currentObjective()?.tally ?? '', won: 'complete', failed: 'failed' };
  const mission = entry(
    type,
    [name, aside(standing[status])],
    [`${brief} ${fails}`],
    'var(--goal)',
  );
  if (status === 'failed') return [mission];
  const pay = aside(status === 'won' ? 'taken' : `and ${missionSalvage()}`);
  return [
    mission,
    entry(reward, [`Reward: ${prize.name}`, pay], [prize.description], 'var(--gold)'),
  ];
}

function bossEntry(): HTMLElement {
  const { name, title } = rowOf(BOSSES, game.activeBossId);
  return entry(
    'bossSector',
    [name, aside(title)],
    [currentObjective()?.order ?? ''],
    'var(--ember)',
  );
}

function questEntry(quest: SideQuest): HTMLElement {
  const count = quest.count === quest.needed ? 'done' : `${quest.count} / ${quest.needed}`;
  const pay = `Side quest, for ${questPay(quest)}`;
  return entry('sideQuest', [questOrder(quest), aside(count)], [pay], 'var(--violet)');
}

/** The biome, and what the sector asks, under a heading. A ship that flies with no rules has neither. */
export function listOrders(): HTMLElement[] {
  if (world.biomeId === '') return [];
  const { name, description, rule } = currentBiome();
  return group(sectorName(), 'entries is-wordy', [
    ...(game.mission ? missionEntries(game.mission) : []),
    ...(game.activeBossId ? [bossEntry()] : []),
    ...(game.sideQuest ? [questEntry(game.sideQuest)] : []),
    entry(world.biomeId, [name], [`${description} ${rule}`]),
  ]);
}

/** The bonuses that last for the rest of the run, under a heading. */
export function listBonuses(): HTMLElement[] {
  const entries = [
    ['level', 'XP', game.bonuses.xp],
    ['jackpot', 'Salvage', game.bonuses.salvage * (1 + ship.currencyBonus)],
    ['quickHands', 'Ring speed', ship.objectiveSpeed],
  ] as const;
  return group(
    'Bonuses',
    'entries',
    entries
      .filter(([, , factor]) => factor !== 1)
      .map(([glyph, name, factor]) =>
        entry(glyph, [signedPercent(factor - 1)], [name], 'var(--gold)'),
      ),
  );
}
