// A frame of each weapon and each boss at work, and a sheet of the forks, on WebGPU's medium tier.

import type { Page } from 'playwright';
import {
  type ArmId,
  ARMS,
  ARSENAL,
  BOSSES,
  type BossId,
  type ForkId,
  FORKS,
} from '../../src/content/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { MAX_WEAPON_LEVEL, statAt } from '../../src/game/catalog/weapon.ts';
import { crank, skip } from '../browser/hand-crank.ts';
import type { Studio } from './studio.ts';
import { type Tile, writeTileSheet } from './tile-sheet.ts';

const FORK_SHEET = 'shots/forks.png';
const FPS = 15;
/** The weapon scene arms the next weapon after this many steps. */
const STEPS_PER_WEAPON = 360;
/** The least seconds drawn before a shot, in which trails form. */
const LEAD_IN = 0.6;

/** Seconds from a volley to its best moment, where that is not at once. */
const AFTER_VOLLEY: Partial<Record<ArmId | ForkId, number>> = {
  scatter: 0.14,
  seeker: 0.33,
  beam: 0.8,
  nova: 0.14,
  flak: 0.85,
  mines: 1,
  scythe: 0.3,
  ricochet: 0.3,
  cluster: 0.8,
  meteor: 0.6,
  singularity: 0.9,
  barrage: 0.65,
  wildfire: 0.5,
  torpedo: 0.27,
  sifter: 0.33,
  splitter: 0.33,
  broadside: 0.2,
  kickback: 0.14,
  garrote: 0.27,
  limpet: 0.6,
  riptide: 0.2,
  parry: 0.2,
  firedamp: 0.8,
  mortar: 1.2,
  brand: 0.4,
  caltrops: 0.47,
  skipper: 0.67,
  blowoff: 0.33,
};

/** The phase and the attack in which each boss is caught, and the seconds from that attack's start. */
const BOSS_MOMENTS: Partial<Record<BossId, { phase: number; attack: number; after: number }>> = {
  matriarch: { phase: 1, attack: 1, after: 1.5 },
  juggernaut: { phase: 2, attack: 4, after: 0.9 },
  prism: { phase: 1, attack: 2, after: 1.3 },
  maelstrom: { phase: 2, attack: 3, after: 1.6 },
  nautilus: { phase: 1, attack: 2, after: 1.2 },
  serpent: { phase: 1, attack: 3, after: 1.4 },
};

/** Steps without drawing until an expression of the engine's exports holds, for at most `seconds`. */
async function skipUntil(page: Page, condition: string, seconds: number): Promise<void> {
  await page.evaluate(`(async () => {
    const { game, ship, world } = starwake.engine;
    for (let i = 0; i < ${60 * seconds} && !(${condition}); i++) await crank(1, 1000 / 60, false);
  })()`);
}

/** Clears the threats away and gathers the crowd round the ship, so that the weapon is the subject. */
function gatherCrowd(): void {
  const { ship, world } = window.starwake.engine;
  world.forecasts.length = world.timedStrikes.length = world.enemyBullets.length = 0;
  ship.heat = 0;
  ship.boostMult = 1;
  // Too short a wake to close a loop, whose fire would be the subject instead.
  ship.wakeSeconds = 1.5;
  world.enemies.forEach((enemy, index) => {
    const distance = 230 + 1.6 * index;
    enemy.x = enemy.prevX = ship.x + 0.5 * ship.vx + 1.3 * distance * Math.cos(2.4 * index);
    enemy.y = enemy.prevY = ship.y + 0.5 * ship.vy + 0.7 * distance * Math.sin(2.4 * index);
    enemy.action = 'advance';
    enemy.actionTimer = 3;
  });
}

async function catchWeapon(page: Page, id: ArmId | ForkId): Promise<void> {
  const after = AFTER_VOLLEY[id] ?? 0.07;
  const cooldown = (): Promise<number> =>
    page.evaluate(() => window.starwake.engine.ship.weapons[0]!.cooldown);
  await skipUntil(page, `game._simFrame > ${idsOf(ARMS).indexOf(id) * STEPS_PER_WEAPON + 50}`, 400);
  if (statAt(ARMS[id], 'interval', MAX_WEAPON_LEVEL) > LEAD_IN + 0.1)
    await skipUntil(page, `Math.abs(ship.weapons[0].cooldown - ${LEAD_IN}) < 0.05`, 3);
  await page.evaluate(gatherCrowd);
  await crank(page, Math.max(0.2, LEAD_IN - after), FPS);
  for (let frame = 0; frame < FPS; frame++) {
    const before = await cooldown();
    await crank(page, 1 / FPS, FPS);
    if ((await cooldown()) > before) break;
  }
  await crank(page, after, FPS);
}

async function catchBoss(page: Page, id: BossId): Promise<void> {
  const { phase, attack, after } = BOSS_MOMENTS[id] ?? { phase: 1, attack: 1, after: 1 };
  const boss = `world.enemies.find(({ kind }) => kind === '${id}')`;
  await skipUntil(page, boss, 5);
  await page.evaluate(`{
    const { ship, world } = starwake.engine;
    Object.assign(${boss}, { phase: ${phase}, hp: ${boss}.hpMax * ${BOSSES[id].phases[phase]!.below} });
    Object.assign(ship, { damageMult: 0.1, boostMult: 1, maxSpeed: 60, weapons: ship.weapons.slice(0, 1) });
  }`);
  const before = BOSSES[id].phases[phase]!.attacks.length + attack - 1;
  await skipUntil(
    page,
    `${boss}.attacks === ${before} && ${boss}.action === 'advance' && ${boss}.actionTimer < 0.1`,
    60,
  );
  await page.evaluate(`{
    const { ship, world } = starwake.engine;
    Object.assign(${boss}, { x: ship.x - 380, y: ship.y - 40 });
  }`);
  await skipUntil(page, `${boss}.attacks > ${before}`, 5);
  await skip(page, Math.max(0, after - 1.2));
  await crank(page, Math.min(after, 1.2), FPS);
}

/** Writes those of the roster's shots whose paths are wanted. */
export async function shootRoster(
  studio: Studio,
  isWanted: (path: string) => boolean,
): Promise<void> {
  const pathOf = (scene: string, id: string): string => `shots/${scene}-${id}-webgpu-medium.png`;
  const open = (query: string): Promise<Page> =>
    studio.open(`quality=medium&seed=aurora&${query}`, 960);
  let armoury: Page | undefined;
  for (const id of idsOf(ARSENAL).filter((each) => isWanted(pathOf('weapon', each)))) {
    armoury ??= await open('scene=weapon&count=50');
    await catchWeapon(armoury, id);
    await studio.save(armoury, pathOf('weapon', id), '#ui');
  }
  if (isWanted(FORK_SHEET)) {
    armoury ??= await open('scene=weapon&count=50');
    const tiles: Tile[] = [];
    for (const id of idsOf(FORKS)) {
      await catchWeapon(armoury, id);
      tiles.push({ png: await studio.take(armoury, id, '#ui'), caption: FORKS[id].name });
    }
    await writeTileSheet(armoury, FORK_SHEET, tiles);
  }
  await armoury?.close();

  for (const id of idsOf(BOSSES).filter((each) => isWanted(pathOf('boss', each)))) {
    const page = await open(`scene=boss&show=${id}`);
    await catchBoss(page, id);
    await studio.save(page, pathOf('boss', id), '#ui');
    await page.close();
  }
}
