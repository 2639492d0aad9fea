import { beforeAll, describe, expect, it } from 'vitest';
import { armShip, showRules, topUpEnemies } from '../../src/app/scenes/staging.ts';
import * as FORK_LOOKS from '../../src/content/forks/looks.ts';
import {
  type ArmId,
  ARSENAL,
  BOSSES,
  ENEMIES,
  type ForkId,
  HULLS,
  PICKUPS,
} from '../../src/content/index.ts';
import { SIM_DT } from '../../src/engine/core/config/index.ts';
import { hashState } from '../../src/engine/core/registry/index.ts';
import { game, ship, world } from '../../src/engine/core/state/index.ts';
import { initPhysics } from '../../src/engine/physics/index.ts';
import { startNewGame } from '../../src/engine/run/lifecycle.ts';
import { gameLoopTick } from '../../src/engine/run/loop.ts';
import { setInputSource, setRules } from '../../src/engine/run/rules.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { activeBoss, startBossFight } from '../../src/game/bosses/fight.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { AFFIXES } from '../../src/game/horde/affixes.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import { dropPickup } from '../../src/game/loot/pickups.ts';
import { THREAT_COLOR } from '../../src/game/threats/shots.ts';
import { RECORD_WORDS, SHAPE, SPRITE } from '../../src/gpu/frame/layout.ts';
import { TIERS } from '../../src/gpu/frame/tiers.ts';
import type { SpriteId } from '../../src/view/art/atlas.ts';
import { createView } from '../../src/view/index.ts';
import { IDS, REGIONS } from './records.ts';

/** The sprite by which each weapon is known. */
const SIGNATURES: Record<ArmId, SpriteId> = {
  pulse: 'pulseBolt',
  scatter: 'pellet',
  rail: 'railSlug',
  seeker: 'missile',
  arc: 'arcNode',
  beam: 'lens',
  nova: 'novaSigil',
  flak: 'flakShell',
  torch: 'flame',
  mines: 'mine',
  blades: 'blade',
  wake: 'cinder',
  torpedo: 'torpedo',
  sifter: 'sifterMote',
  radiator: 'radiatorVane',
  flail: 'wreckingBall',
  scythe: 'scythe',
  ricochet: 'disc',
  cluster: 'cluster',
  meteor: 'meteor',
  tempest: 'storm',
  singularity: 'singularity',
  corona: 'corona',
  barrage: 'bomb',
  wildfire: 'wisp',
  sun: 'sun',
};

interface Show {
  seconds: number;
  hull?: string;
  start?(): void;
  step?(): void;
}

/** Plays at `fps` frames a second. A slow display has fewer frames to fill, and more to fit in each. */
function play(show: Show, afterTick: () => void, fps = 15): string {
  setRules(showRules({ start: () => show.start?.(), step: () => show.step?.() }));
  setInputSource(AUTOPILOT);
  startNewGame({ seed: 'view', hull: show.hull ?? 'kestrel' });
  for (let tick = 0; tick < show.seconds * fps; tick++) {
    gameLoopTick((tick * 1000) / fps);
    afterTick();
  }
  return hashState();
}

/** Plays a show with the view and without, checks every frame's records, and tells what was drawn. */
function watch(show: Show): { sprites: Set<SpriteId>; threatLayers: Set<string> } {
  const view = createView(REGIONS);
  const { lists } = view.frame;
  const sprites = new Set<SpriteId>();
  const threatLayers = new Set<string>();
  const broken = new Set<string>();
  const hash = play(show, () => {
    view.fill(TIERS.high);
    for (const [name, { words, count }] of Object.entries(lists)) {
      if (!words.subarray(0, count * RECORD_WORDS).every(Number.isFinite)) broken.add(name);
    }
    for (const name of ['world', 'markings', 'chrome', 'threats'] as const) {
      const { words, count } = lists[name];
      for (let at = 0; at < count * RECORD_WORDS; at += RECORD_WORDS) {
        const id = words[at + SPRITE.shape] === SHAPE.image && IDS[-1 - words[at + SPRITE.detail]!];
        if (id) sprites.add(id);
        if (words[at + SPRITE.color] === THREAT_COLOR) threatLayers.add(name);
      }
    }
    view.frame.settle();
  });
  expect([...broken]).toEqual([]);
  expect(
    Object.entries(lists)
      .filter(([, list]) => list.dropped > 0)
      .map(([name]) => name),
  ).toEqual([]);
  expect(play(show, () => {})).toBe(hash);
  return { sprites, threatLayers };
}

function spawnRing(kind: string, count: number, radius: number): void {
  for (let i = 0; i < count; i++)
    spawnEnemy(kind, ship.x + Math.cos(i) * radius, ship.y + Math.sin(i) * radius);
}

beforeAll(initPhysics);

describe('the view draws finite records, drops none and leaves the run alone', () => {
  it.each(idsOf(ARSENAL))('with the weapon %s', (id) => {
    const { sprites } = watch({
      seconds: 4,
      start() {
        armShip([id], 5);
        spawnRing('brood', 12, 190);
      },
      step: () => topUpEnemies(80, 100),
    });
    expect(sprites).toContain(SIGNATURES[id]);
    expect(sprites).toContain('digit1');
  });

  it.each(Object.entries(FORK_LOOKS))('with the fork %s, and all of its sprites', (id, look) => {
    const { sprites } = watch({
      seconds: 2,
      start() {
        armShip([id as ForkId], 5);
        spawnRing('brood', 12, 190);
      },
    });
    expect([...sprites]).toEqual(expect.arrayContaining(Object.keys(look.sprites)));
  });

  it.each(idsOf(ENEMIES))('with the enemy %s, through its moves and its death', (id) => {
    const { sprites } = watch({
      seconds: 6,
      start() {
        armShip([], 1);
        spawnRing(id, 8, 260);
      },
      step() {
        if (game._simFrame === 300) for (const enemy of world.enemies) enemy.hp = 0;
      },
    });
    expect(sprites).toContain(id);
  });

  it.each(idsOf(BOSSES))('with the boss %s, through its phases and its death', (id) => {
    const { sprites, threatLayers } = watch({
      seconds: 34,
      start() {
        armShip([], 1);
        startBossFight(id, { x: 1100, y: 0 });
      },
      step() {
        const boss = activeBoss();
        if (boss) boss.hp = Math.min(boss.hp, boss.hpMax * (1 - game.time / 30) ** 3);
      },
    });
    expect(game.bossKills).toBe(1);
    expect(sprites).toContain(id);
    expect(sprites).toContain('alert');
    expect(threatLayers).toContain('markings');
    expect(threatLayers).not.toContain('world');
  });

  it.each(idsOf(HULLS))('with the hull %s', (hull) => {
    expect(watch({ seconds: 1, hull }).sprites).toContain(hull);
  });

  it('with every elite and pickup', () => {
    const { sprites } = watch({
      seconds: 1,
      start() {
        idsOf(AFFIXES).forEach((affix, i) =>
          promote(spawnEnemy('mite', 100 * i - 250, 250), affix),
        );
        idsOf(PICKUPS).forEach((kind, i) => dropPickup({ x: 100 * i, y: -200 }, kind));
      },
    });
    expect(IDS.filter((id) => /^badge|Pickup$/.test(id) && !sprites.has(id))).toEqual([]);
  });

  it('with four fusions in a crowd of 3,000', () => {
    watch({
      seconds: 4,
      start() {
        armShip(['barrage', 'wildfire', 'meteor', 'tempest'], 1);
        for (let radius = 200; radius < 700; radius += 25) spawnRing('mite', 140, radius);
      },
      step: () => topUpEnemies(3000, 100),
    });
  });
});

it('however often they are asked for, the screen flashes at most three times in a second', () => {
  const view = createView(REGIONS);
  const starts: number[] = [];
  let tick = 0;
  let last = { invert: 0, edge: 0 };
  const step = (): void => {
    if (tick % 17 === 0) game._invertScreenTimer = 0.12;
    if (tick % 22 === 0) game.hullFlashTimer = 0.4;
  };
  const afterTick = (): void => {
    view.fill(TIERS.low);
    const now = { invert: view.frame.post.invert, edge: view.frame.backdrop.edgeGain };
    if (now.invert > last.invert || now.edge > last.edge) starts.push(tick * SIM_DT);
    last = now;
    tick++;
  };
  play({ seconds: 6, step }, afterTick, 1 / SIM_DT);
  expect(starts.length).toBeGreaterThan(6);
  expect(starts.filter((start, i) => start - (starts[i - 3] ?? -Infinity) < 1)).toEqual([]);
});
