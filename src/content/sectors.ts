import type { WorldKnobs } from '../engine/index.ts';
import type { SectorDef } from '../game/catalog/rows.ts';
import { MAX_CROWD } from '../game/sector/pressure.ts';

const LEVEL_RADIUS = 5000;

const knobs = (health: number, speed: number): WorldKnobs => ({
  health,
  speed,
  spawnRate: 1,
});

/** The sectors of a run, in order. */
export const SECTORS: readonly SectorDef[] = [
  {
    kind: 'normal',
    headStart: 0,
    crowd: { from: 10, to: 110, seconds: 170 },
    knobs: knobs(1, 1),
    levelRadius: LEVEL_RADIUS,
  },
  {
    kind: 'normal',
    headStart: 170,
    crowd: { from: 70, to: 280, seconds: 170 },
    knobs: knobs(1.35, 1.04),
    levelRadius: LEVEL_RADIUS,
  },
  {
    kind: 'miniBoss',
    headStart: 340,
    crowd: { from: 200, to: 520, seconds: 60 },
    knobs: knobs(2.15, 1.1),
    levelRadius: LEVEL_RADIUS,
    boss: { wakesAfter: 65, health: 1.4, damage: 1.6 },
  },
  {
    kind: 'hard',
    headStart: 450,
    crowd: { from: 320, to: 1050, seconds: 140 },
    knobs: knobs(3.6, 1.15),
    levelRadius: LEVEL_RADIUS,
  },
  {
    kind: 'boss',
    headStart: 620,
    crowd: { from: 420, to: 1200, seconds: 60 },
    knobs: knobs(4.6, 1.18),
    levelRadius: LEVEL_RADIUS,
    boss: { wakesAfter: 70, health: 2.5, damage: 2.1 },
  },
];

/** The one sector of the Horde mode. */
export const HORDE_SECTOR: SectorDef = {
  kind: 'normal',
  headStart: 0,
  crowd: { from: 30, to: MAX_CROWD, seconds: 900 },
  knobs: knobs(0.7, 0.95),
  levelRadius: 4 * LEVEL_RADIUS,
};
