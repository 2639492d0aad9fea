import { MISSIONS, PRIZES } from '../../content/index.ts';
import {
  game,
  isSkipRewardAnimations,
  type MissionOffer,
  sendCommand,
  type ShipStat,
  world,
} from '../../engine/index.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { PICK_MISSION } from '../../game/run/sector.ts';
import { voyage } from '../../game/state.ts';
import { emblem } from '../art/emblem.ts';
import { icon } from '../art/icons/index.ts';
import { type Child, html, withAttributes } from '../kit/dom.ts';
import { formatClock } from '../kit/format.ts';
import { dialog, heading } from '../kit/parts.ts';
import { withShortcut } from '../kit/prompts.ts';
import type { Screen } from '../screens/screen.ts';
import {
  currentBiome,
  missionSalvage,
  questOrder,
  questPay,
  sectorName,
  signedPercent,
} from '../wording.ts';
import { sectorTrack } from './track.ts';

const HANDLING_NAMES: Partial<Record<ShipStat, string>> = {
  heatRate: 'heat',
  coolRate: 'cooling',
  turnSpeed: 'turning',
  wakeSeconds: 'wake',
};

const fact = (glyph: string, ...text: Child[]): HTMLElement =>
  html('span', 'fact', icon(glyph), html('span', '', ...text));

function missionCard({ type, reward }: MissionOffer, index: number): HTMLElement {
  const { name, brief, fails, seconds } = rowOf(MISSIONS, type);
  const prize = rowOf(PRIZES, reward);
  const time = formatClock(seconds);
  const pay = missionSalvage();
  const element = html(
    'button',
    'card mission',
    html('span', 'mission-emblem', emblem(type)),
    html('span', 'mission-name', name),
    html('span', 'mission-facts', fact('clock', time), fact('menuSalvage', pay)),
    html('span', 'mission-brief', brief),
    html('span', 'mission-fails', fact('peril', fails)),
    html(
      'span',
      'mission-reward',
      emblem(reward),
      html('b', '', html('span', 'label', 'Reward'), prize.name),
      html('span', '', prize.description),
    ),
  );
  element.style.setProperty('--place', String(index));
  element.addEventListener('click', () => sendCommand(PICK_MISSION, index));
  return withAttributes(withShortcut(element, { key: `Digit${index + 1}` }), {
    'aria-label': name,
    'aria-description': `${brief} ${fails} Time ${time}. Pays ${pay} and ${prize.name}: ${prize.description}`,
  });
}

function conditions(): HTMLElement {
  const { description, rule, handling } = currentBiome();
  const changes = handling.map(({ stat, value }) =>
    html(
      'span',
      'condition label',
      html('b', '', signedPercent(value)),
      ` ${HANDLING_NAMES[stat] ?? stat}`,
    ),
  );
  return html('p', 'conditions', html('span', '', `${description} ${rule}`), ...changes);
}

function sideQuest(): HTMLElement[] {
  const quest = game.sideQuest;
  if (!quest) return [];
  const terms = fact('sideQuest', `${questOrder(quest)} for `, html('b', '', questPay(quest)));
  return [html('p', 'briefing-quest', html('span', 'label', 'Side quest'), terms)];
}

/** The sector ahead, and the choice of its mission. */
export function createBriefing(): Screen {
  const sheet = html('div', 'sheet');
  const element = dialog('Briefing', 'briefing is-veiled', sheet);
  return {
    element,
    interrupts: true,
    // The buttons are new each time, so a press that picked the artifact cannot end in a click.
    open() {
      element.dataset.biome = world.biomeId;
      element.classList.toggle('is-instant', isSkipRewardAnimations());
      sheet.replaceChildren(
        sectorTrack(),
        heading(`${sectorName()} · Choose a mission`, currentBiome().name),
        conditions(),
        html('div', 'missions', ...voyage().missionOffers.map(missionCard)),
        ...sideQuest(),
      );
    },
  };
}
