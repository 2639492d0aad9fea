import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  it,
  onTestFinished,
} from 'vitest';
import { skip } from '../../scripts/browser/hand-crank.ts';
import type { Profile } from '../../src/ui/profile/format.ts';
import { PLAIN, SAMPLE_PROFILE, useBrowser, withProfile } from '../support/browser.ts';
import { catchUp } from '../support/frames.ts';
import { Game } from '../support/game.ts';
import { axeFaults, layoutFaults, PHONE } from '../support/layout.ts';

const open = useBrowser('nothing');
const QUERY = `renderer=webgl2&${PLAIN}`;
const QUIET = {
  byHand: true,
  reducedMotion: 'reduce',
  viewport: PHONE,
} as const;
const KEY = 'starwake.profile';

let game: Game;
const profile = () => game.profile();
const click = (name: string | RegExp, tab = game) => tab.button(name).click();
const selectTab = (name: string) => game.page.getByRole('tab', { name }).click();
const pickFile = (name: string, text: string) =>
  game.page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
const lastNotice = async () => (await game.notices()).at(-1);

async function expectTidyScreen(): Promise<void> {
  const showing = '.screen:not([hidden])';
  expect([
    ...(await layoutFaults(game.page, showing)),
    ...(await axeFaults(game.page, showing)),
  ]).toEqual([]);
}

async function openWith(stored: string): Promise<void> {
  game = await open(`${QUERY}&seed=%3Cimg%20src=x%3E`, { ...QUIET, prepare: withProfile(stored) });
}

it('a player whose save is corrupt is told, gets it back as it was, and imports another', async () => {
  const corrupt = SAMPLE_PROFILE.slice(0, 500);
  const downloaded = (name: string) => game.downloaded(() => click(name));
  await openWith(corrupt);
  onTestFinished(() => game.close());
  await expect.poll(lastNotice).toMatch(/damaged.*kept aside/);
  await click('Settings');
  await selectTab('Profile');
  expect(await downloaded('Download')).toBe(corrupt);

  const before = await game.stored();
  for (const [name, text, cause] of [
    ['photo.json', '\x89PNG\r\n', 'is not a Starwake profile'],
    ['<img src=x>.json', corrupt, 'is cut short or damaged'],
  ]) {
    await pickFile(name, text);
    await expect.poll(lastNotice).toBe(`${name} ${cause}. Nothing was changed.`);
    expect(await game.stored()).toEqual(before);
  }

  await pickFile('windows.json', `\uFEFF${SAMPLE_PROFILE.replaceAll('\n', '\r\n')}`);
  await expect.poll(() => game.notices()).toContainEqual(expect.stringContaining('Profile loaded'));
  expect(JSON.parse(await downloaded('Export'))).toMatchObject({
    ...JSON.parse(SAMPLE_PROFILE),
    version: 2,
  });
  await click('Restore');
  expect((await game.stored())[KEY]).toBe(before[KEY]);
  await game.page.getByRole('group', { name: 'Kept aside 3' }).getByText('Restore').click();
  expect(await profile()).toMatchObject({ salvage: 420 });

  // There is now progress to lose, and a headless browser refuses to keep it.
  await game.page.getByRole('group', { name: 'This browser may clear your progress' }).waitFor();
  expect(await game.stored()).toHaveProperty(['starwake.evictionTold']);
  await expectTidyScreen();
  expect(game.complaints).toEqual([]);
});

describe('on a phone, the layout and axe', () => {
  beforeAll(() => openWith(SAMPLE_PROFILE));
  afterEach(() => expect(game.complaints).toEqual([]));
  afterAll(() => game.close());

  it('pass the title', expectTidyScreen);

  it.each(['Modes', 'Hangar', 'Records', 'Codex', 'Benchmark'])('pass %s', async (name) => {
    await click(name);
    await game.dialog(name).waitFor();
    await expectTidyScreen();
    await click('Back');
  });

  it('pass the settings', async () => {
    await click('Settings');
    for (const tab of ['Game', 'Video', 'Sound', 'Controls']) {
      await selectTab(tab);
      await expectTidyScreen();
    }
    await click('Back');
  });

  it('do see clipping, overlap and a small target', async () => {
    await game.page.evaluate(() => {
      const [modes, hangar, codex] = document.querySelectorAll<HTMLElement>('.title-entry');
      modes!.style.translate = '-200vw';
      hangar!.style.translate = '200%';
      codex!.style.scale = '0.4';
    });
    const faults = (await layoutFaults(game.page, '.title')).join('\n');
    await game.page.evaluate(() =>
      document.querySelectorAll('.title-entry').forEach((entry) => entry.removeAttribute('style')),
    );
    expect(faults).toMatch(/"Modes" is clipped/);
    expect(faults).toMatch(/"Hangar" overlaps control "Records"/);
    expect(faults).toMatch(/"Codex" is \d+×\d+/);
  });
});

describe('a player with progress', () => {
  beforeEach(() => openWith(SAMPLE_PROFILE));
  afterEach(async () => {
    await game.close();
    expect(game.complaints).toEqual([]);
  });

  async function startRun(): Promise<void> {
    await game.ready();
    await click('New run');
    await skip(game.page, 0.2);
    await catchUp(game.page);
  }

  it('buys a hull in one tab while another changes a setting, and loses neither', async () => {
    const other = new Game(await game.page.context().newPage());
    await other.page.addInitScript('window.requestAnimationFrame = () => 0');
    await other.page.goto(game.page.url());
    await click('Settings', other);

    await click('Hangar');
    await game.page.getByRole('radio', { name: /^Halo, locked/ }).click();
    await game.button(/more salvage$/).click({ force: true });
    await game.page.getByRole('radio', { name: /^Anvil, locked/ }).click();
    await click(/^Unlock for/);
    await click('Select Anvil');
    const { salvage } = await profile();
    await other.page.getByRole('radiogroup', { name: 'Damage numbers' }).getByText('Off').click();
    await expect.poll(profile).toMatchObject({
      salvage,
      hull: 'anvil',
      unlocked: ['dart', 'anvil'],
      settings: { damageNumbers: false },
    });
    expect(salvage).toBeLessThan(420);
    await other.page.close();
  });

  it('reloads after a sector, and Continue gives the same build and the same next sector', async () => {
    const { page } = game;
    await startRun();
    await page.evaluate(() => {
      const { game: run, ship } = window.starwake.engine;
      window.starwake.state.voyage().salvage = 33;
      run.portal = { x: ship.x, y: ship.y, charge: 0.99 };
    });
    await skip(page, 0.2);
    await catchUp(page);
    await page.keyboard.press('Digit1');
    await catchUp(page);
    const read = async () => ({
      hash: await game.hash(),
      ...(await page.evaluate(() => {
        const { engine, state } = window.starwake;
        const { phase, sector, runDef, artifacts } = {
          ...engine.game,
          ...state.voyage(),
          ...state.loadout(),
        };
        return { phase, sector, runDef, artifacts };
      })),
    });
    const before = await read();
    const { salvage } = await profile();
    expect(before).toMatchObject({
      phase: 'briefing',
      sector: 2,
      artifacts: [{}],
      runDef: { hull: 'dart' },
    });

    await page.reload();
    await click('Modes');
    await page.getByText(/^Dart · saved .* · seed <img src=x>$/).waitFor();
    await click('Back');
    await game.resume();
    expect(await read()).toEqual(before);
    expect(await profile()).toMatchObject({ salvage });
  });

  it('is asked before Restart ends the run', async () => {
    await startRun();
    await game.page.keyboard.press('Escape');
    await click('Restart');
    await click('Keep it');
    expect((await game.status()).simFrame).toBeGreaterThan(0);
    await click('Restart');
    await click('Start over');
    expect(await game.status()).toMatchObject({ phase: 'playing', simFrame: 0 });
  });

  it('sees a stat’s lasting value in the pause menu, whatever buff is running', async () => {
    await startRun();
    await game.page.evaluate(() => {
      const { ship, Modifiers } = window.starwake.engine;
      const { picks, cards } = window.starwake.state.loadout();
      picks.push({ type: 'stat', id: 'prow', rarity: 'common' });
      cards.push('prow');
      Modifiers.add({
        target: ship.eid,
        stat: 'meleeMult',
        mode: 'percent',
        value: 1.5,
        duration: 20,
      });
      Modifiers.recalc(ship);
    });
    await game.key('Escape');
    expect(await game.dialog('Paused').innerText()).toContain('Ram damage 100%');
  });

  it('drops a damaged profile on a run, is offered it, and gets all that is sound and none of the run', async () => {
    const { runs, ...sample } = JSON.parse(SAMPLE_PROFILE) as Profile;
    const ten = Array.from({ length: 10 }, (_, i) => ({
      ...runs.find(({ saved }) => saved),
      id: `run ${i}`,
    }));
    await startRun();
    await game.page.evaluate(() => void (window.starwake.state.voyage().salvage = 77));
    await game.drop(
      'mine.json',
      JSON.stringify({ ...sample, runs: ten, settings: { frameCap: 144 } }),
    );
    await click('Import');
    await expect.poll(lastNotice).toContain('without what was damaged: the setting “frameCap”');
    await catchUp(game.page);
    expect((await game.status()).phase).toBe('menu');
    expect(await profile()).toMatchObject({ salvage: 420, runs: ten });

    // Ten is the most.
    const before = await game.checkpoints();
    await click('New run');
    await game.dialog('Discard the oldest run?').waitFor();
    await click('Keep it');
    expect([(await game.status()).phase, await game.checkpoints()]).toEqual(['menu', before]);
  });
});

describe('a page', () => {
  afterEach(() => game.close());

  it('keeps a newer release’s save aside, and says so', async () => {
    const newer = JSON.stringify({ ...JSON.parse(SAMPLE_PROFILE), version: 3 });
    game = await open(QUERY, { ...QUIET, prepare: withProfile(newer) });
    await expect.poll(lastNotice).toMatch(/newer release.*kept aside/);
    expect((await game.stored())[`${KEY}.kept.1`]).toBe(newer);
  });

  it('with full storage says so once, asks before an import that it cannot undo, and stores once there is room', async () => {
    game = await open(QUERY, {
      ...QUIET,
      prepare: (page) =>
        page.addInitScript(
          `window.setItem = Storage.prototype.setItem;
          Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); }`,
        ),
    });
    await click('Settings');
    for (const radio of await game.page.getByRole('radio', { name: 'On' }).all())
      await radio.click();
    expect(await game.notices()).toEqual([expect.stringContaining('Progress is not being saved')]);
    await selectTab('Profile');
    await pickFile('mine.json', SAMPLE_PROFILE);
    await game.dialog('Replace your progress?').waitFor();
    expect(await layoutFaults(game.page, '.question')).toEqual([]);
    await click('Replace it');
    await game.dialog('Settings').getByText('420 salvage').waitFor();
    await game.page.evaluate('void (Storage.prototype.setItem = setItem)');
    await expect.poll(lastNotice).toBe('Progress is being saved again.');
    expect(await profile()).toMatchObject({ salvage: 420 });
  });

  it.each(['autoplay', 'hull=halo'])('with %s flies, and stores nothing', async (query) => {
    game = await open(`${QUERY}&${query}`, QUIET);
    await game.page.keyboard.press('Enter');
    await game.ready();
    await game.page.keyboard.press('Escape');
    await catchUp(game.page);
    expect([(await game.status()).phase, await game.stored()]).toEqual(['paused', {}]);
  });
});
