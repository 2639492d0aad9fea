import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { STAT_CARDS } from '../../src/content/index.ts';
import {
  game,
  initPhysics,
  Modifiers,
  sendCommand,
  setRules,
  ship,
} from '../../src/engine/index.ts';
import { PICK_CARD } from '../../src/game/cards/choice.ts';
import { savedRuns } from '../../src/game/career/runs.ts';
import { STARWAKE } from '../../src/game/rules.ts';
import { PICK_MISSION } from '../../src/game/run/sector.ts';
import { voyage } from '../../src/game/state.ts';
import type { Profile } from '../../src/ui/profile/format.ts';
import { take } from '../game/harness.ts';
import { stubStorage } from '../support/storage.ts';
import { loadPage } from './page.ts';

/** What release 0.1.0 stored after its autopilot had flown to each of sectors 2 to 5. */
const STORED = readFileSync('tests/ui/fixtures/profile-1-late-runs.json', 'utf8');
const OLD = JSON.parse(STORED) as Profile;

beforeAll(async () => {
  await initPhysics();
  setRules(STARWAKE);
  for (const card of Object.values(STAT_CARDS).flatMap(({ changes }) => changes)) {
    card.mode = card.mode === 'flat' ? 'percent' : 'flat';
    card.value = Math.sign(card.value) * 0.002;
  }
});
afterAll(() => vi.unstubAllGlobals());

it.each([2, 3, 4, 5])(
  'with every card’s value and mode changed, a profile of 0.1.0 opens and goes on in sector %i',
  async (sector) => {
    stubStorage({ 'starwake.profile': STORED });
    const page = loadPage();
    expect(page.store.profile).toMatchObject({ ...OLD, version: 2 });

    const index = page.saved().findIndex(({ saved }) => saved.sector === sector);
    const carry = savedRuns(OLD)[index]!.saved.runDef.carry!;
    await page.resume(index);
    expect({ ...game, ...voyage() }).toMatchObject({
      sector,
      level: carry.level,
      kills: carry.totals.kills,
    });
    expect(ship.weapons).toMatchObject(carry.weapons);
    expect(Modifiers.dump(ship.eid).slice(0, carry.modifiers.length)).toMatchObject(
      carry.modifiers,
    );

    sendCommand(PICK_MISSION, 0);
    take('stat', carry.picks.find(({ type }) => type === 'stat')!.id);
    while (game.phase === 'levelup') sendCommand(PICK_CARD, 0);
    page.fly(1);
    page.launcher.quit();
    const next = loadPage();
    expect(next.saved()[0]!.saved.runDef.carry!.steps).toBeGreaterThanOrEqual(carry.steps + 60);
    expect([next.saved().length, page.told, next.told]).toEqual([4, [], []]);
  },
);
