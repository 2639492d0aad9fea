import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { FoeId, MissionType } from '../../src/content/index.ts';
import { makeMover } from '../../src/engine/core/state/index.ts';
import { game, JUICE_TABLE, sendCommand, ship, world, xpForLevel } from '../../src/engine/index.ts';
import type { JuiceEvent } from '../../src/engine/vfx/juice-table.ts';
import { startBossFight } from '../../src/game/bosses/fight.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { ANSWER_REVIVE } from '../../src/game/combat/ship-death.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import { dropArtifactBox } from '../../src/game/loot/boxes.ts';
import { dropPickup } from '../../src/game/loot/pickups.ts';
import { STREAK } from '../../src/game/progress/streaks.ts';
import { currentGoal } from '../../src/game/run/orders.ts';
import {
  arm,
  type Claim,
  describeEach,
  dummy,
  hit,
  listenForJuice,
  moveTo,
  placeRock,
  slay,
  steer,
  step,
  sturdy,
  toughen,
  until,
} from './harness.ts';
import { beginMission, finishSector, wearDown } from './voyage.ts';

/** When a Juice event fires, and how to bring that about. */
type Moment = [when: string, arrange: () => unknown];

const FAR = { x: 600, y: 0 };

const kill = (kind: FoeId) => () => hit(spawnEnemy(kind, FAR.x, FAR.y), 1e9);

const bite = (shield: number) => () => {
  toughen();
  Object.assign(ship, { shield, shieldRegenTimer: 9 });
  sturdy('mite', 20, 0);
};

const ram = (strength: number) => () => {
  ship.vx = (ship.ramThresholds[strength]! + 0.15) * ship.maxSpeed;
  dummy(30, 0);
};

const chargeRing = (kind: string) => () =>
  world.events.push({ x: 0, y: 0, radius: 99, chunk: '', slot: 0, kind, charge: 1 });

const reachGoalOf = (type: MissionType) => () => {
  beginMission(type);
  moveTo(currentGoal()!);
};

const answer = (value: number) => () => {
  ship.hp = 0;
  step();
  sendCommand(ANSWER_REVIVE, value);
};

const MOMENTS: Record<JuiceEvent, Moment> = {
  player_shot: ['a gun fires', () => (arm('pulse'), dummy(200, 0))],
  kill: ['a streak passes a milestone', () => slay(STREAK.first)],
  enemy_kill_tiny: ['a small enemy dies', kill('mite')],
  enemy_kill: ['a middling enemy dies', kill('lancer')],
  enemy_kill_large: ['a large enemy dies', kill('brood')],
  elite_kill: ['an elite dies', () => hit(promote(spawnEnemy('mite', 600, 0), 'swift'), 1e9)],
  boss_hit: [
    'a boss enters a phase',
    () => {
      const boss = startBossFight('prism', FAR);
      hit(Object.assign(boss, { attacks: 1, hp: 0.71 * boss.hpMax }), 1e9);
    },
  ],
  boss_kill: [
    'a boss dies',
    () => {
      const boss = startBossFight('prism', FAR);
      wearDown(boss);
      hit(boss, 1e9);
    },
  ],
  player_hit: ['the ship is hit', bite(1e6)],
  shield_hit: ['the shield holds', bite(1e6)],
  shield_broken: ['the shield breaks', bite(0.01)],
  player_hull_hit: ['the hull is hit', bite(0)],
  shield_break: [
    'an enemy’s shield breaks',
    () => {
      dummy(100, 0, 'aegis').shield = 0.01;
      arm('pulse');
    },
  ],
  invuln: ['Star Power starts', chargeRing('starPower')],
  revive: ['a revive is taken', answer(1)],
  player_death: ['the run is lost', answer(0)],
  levelup: ['a level is gained', () => (game.xp = xpForLevel(1))],
  warp_collect: [
    'the ship jumps',
    () => {
      beginMission('beacons');
      finishSector();
      moveTo(game.portal!);
    },
  ],
  beacon_done: ['a beacon is lit', reachGoalOf('beacons')],
  chase_catch: ['the courier is caught', reachGoalOf('chase')],
  solar_flare: ['a flare is forecast', reachGoalOf('gauntlet')],
  extraction_done: [
    'the core reaches the pad',
    () => {
      reachGoalOf('extraction')();
      step();
      moveTo(currentGoal()!);
    },
  ],
  detected: ['a searchlight finds the ship', () => moveTo(beginMission('infiltrate').sentries[0]!)],
  event_done: ['a ring is charged', chargeRing('level')],
  aoe_pulse: ['a purge goes off', chargeRing('purge')],
  comet_catch: ['a comet is caught', () => world.comets.push(makeMover())],
  crate_break: ['a pickup is taken', () => dropPickup(ship)],
  crate_break_big: ['a box opens', () => dropArtifactBox(ship)],
  ram_hit_light: ['a light ram lands', ram(0)],
  ram_hit_medium: ['a medium ram lands', ram(1)],
  ram_hit_heavy: ['a heavy ram lands', ram(2)],
  object_hit: ['the hull strikes a rock', () => (placeRock(250, 0, 60), steer(1, 0))],
  object_destroyed: [
    'a nest is destroyed',
    () => {
      reachGoalOf('exterminate')();
      step();
      for (const enemy of world.enemies) hit(enemy, 1e9);
    },
  ],
};

const claims = idsOf(MOMENTS).map((event): [JuiceEvent, Claim] => [
  event,
  [
    `fires when ${MOMENTS[event][0]}`,
    () => {
      const fired = listenForJuice();
      step();
      expect(fired).toEqual([]);
      MOMENTS[event][1]();
      until(() => fired.includes(event), 30);
    },
  ],
]);

describeEach<string>('each Juice event', idsOf(JUICE_TABLE), Object.fromEntries(claims));

it('names the moment of every Juice event in the manual', () => {
  const manual = readFileSync('docs/run.md', 'utf8');
  expect(idsOf(JUICE_TABLE).filter((event) => !manual.includes(`\`${event}\``))).toEqual([]);
});
