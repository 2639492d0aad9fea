// What the codex says of each thing in the content tables.

import {
  ARTIFACTS,
  BIOMES,
  BOSSES,
  BOUNTIES,
  ENEMIES,
  FORKS,
  FUSIONS,
  MISSIONS,
  SITES,
  STAT_CARDS,
  WEAPONS,
} from '../../../content/index.ts';
import { formatCount } from '../../../engine/index.ts';
import { nameThemes } from '../../../game/cards/describe.ts';
import type { BossDef, FoeDef } from '../../../game/catalog/enemy.ts';
import { idsOf, rowOf } from '../../../game/catalog/table.ts';
import {
  FORK_LEVEL,
  MAX_WEAPON_LEVEL,
  statAt,
  type WeaponDef,
  type WeaponStats,
} from '../../../game/catalog/weapon.ts';
import { labelOf } from '../../../game/weapons/figures.ts';
import { maxLevelOf } from '../../../game/weapons/rack.ts';
import type { SpriteId } from '../../../view/art/atlas.ts';
import { css } from '../../../view/art/kit/color.ts';
import { tintOf } from '../../art/emblem.ts';

/** One thing that a run can find. Without a sprite, its emblem stands for it. */
export interface CodexEntry {
  id: string;
  name: string;
  kind: string;
  description: string;
  tint: string;
  sprite?: SpriteId;
  figures?: Record<string, string>;
}

function foe(id: SpriteId, def: FoeDef, kind: string, description: string): CodexEntry {
  const { name, color, hp, speed, damage } = def;
  const figures = { Health: formatCount(hp), Speed: String(speed), Damage: String(damage) };
  return { id, name, kind, description, tint: css(color), sprite: id, figures };
}

const describeBoss = ({ title, weakness }: BossDef): string =>
  `${title}. ${weakness.order} to bring its guard down.`;

function card(id: string, def: { name: string; description: string }, kind: string): CodexEntry {
  return {
    id,
    name: def.name,
    description: def.description,
    kind,
    tint: tintOf(id, 'var(--teal)'),
  };
}

function weapon(id: string, def: WeaponDef, kind: string): CodexEntry {
  const levels = id in FORKS ? [FORK_LEVEL, MAX_WEAPON_LEVEL] : [1, maxLevelOf(id)];
  const span = (stat: keyof WeaponStats): string =>
    [...new Set(levels.map((level) => statAt(def, stat, level)))].join('–');
  const figures = (['damage', 'interval'] as const).flatMap((stat) => {
    const label = labelOf(def, stat);
    return label === null ? [] : [[label, span(stat)] as const];
  });
  return { ...card(id, def, kind), figures: Object.fromEntries(figures) };
}

/** The codex, by chapter. */
export const CHAPTERS = {
  Enemies: [
    ...idsOf(ENEMIES).map((id) => foe(id, ENEMIES[id], 'Enemy', ENEMIES[id].description)),
    ...idsOf(BOSSES).map((id) => foe(id, BOSSES[id], 'Boss', describeBoss(BOSSES[id]))),
  ],
  Weapons: [
    ...Object.entries(WEAPONS).flatMap(([id, def]) => [
      weapon(id, def, `${def.slot} · ${def.tag}`),
      ...def.forks.map((fork) => weapon(fork.id, rowOf(FORKS, fork.id), `Fork of ${def.name}`)),
    ]),
    ...Object.entries(FUSIONS).map(([id, def]) => ({
      ...weapon(id, def, `Fusion · ${def.tags.join(' + ')}`),
      description: [
        def.description,
        ...def.growth.map((line, i) => `Level ${i + 2}: ${line}`),
      ].join(' '),
    })),
  ],
  Upgrades: Object.entries(STAT_CARDS).map(([id, def]) => card(id, def, nameThemes(def))),
  Artifacts: Object.entries(ARTIFACTS).map(([id, def]) => card(id, def, nameThemes(def))),
  World: [
    ...Object.entries(BIOMES).map(([id, def]) =>
      card(id, { ...def, description: `${def.description} ${def.rule}` }, 'Biome'),
    ),
    ...Object.entries(SITES).map(([id, def]) => ({
      ...card(id, def, 'Site'),
      tint: css(def.color),
    })),
    ...Object.entries(MISSIONS).map(([id, { name, brief }]) =>
      card(id, { name, description: brief }, 'Mission'),
    ),
    ...Object.entries(BOUNTIES).map(([id, def]) => card(id, def, 'Bounty')),
  ],
};
