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
    crowd: { from: 90, to: 320, seconds: 170 },
    knobs: knobs(1.4, 1.1),
    levelRadius: LEVEL_RADIUS,
  },
  {
    kind: 'miniBoss',
    headStart: 340,
    crowd: { from: 250, to: 550, seconds: 60 },
    knobs: knobs(1.9, 1.18),
    levelRadius: LEVEL_RADIUS,
    boss: { wakesAfter: 80, health: 1.2 },
  },
  {
    kind: 'hard',
    headStart: 450,
    crowd: { from: 450, to: 1200, seconds: 140 },
    knobs: knobs(2.45, 1.32),
    levelRadius: LEVEL_RADIUS,
  },
  {
    kind: 'boss',
    headStart: 620,
    crowd: { from: 800, to: 1500, seconds: 70 },
    knobs: knobs(3.1, 1.42),
    levelRadius: LEVEL_RADIUS,
    boss: { wakesAfter: 100, health: 1.9 },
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
