// All else that a user calls or presses, timed once each.

import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright';
import { draw, rush, skip } from '../../scripts/browser/hand-crank.ts';
import { MAX_SAVED_RUNS } from '../../src/game/career/runs.ts';
import { EFFECT_LIMITS } from '../../src/gpu/effects/format.ts';
import { EFFECTS } from '../../src/stage/effects/index.ts';
import { openGame, pressSwitch, requireStatus } from '../lib/game-page.ts';
import type { Row, Run } from '../lib/row.ts';
import { fillProfile } from '../workloads/full-profile.ts';

const PAGES = ['Modes', 'Hangar', 'Codex', 'Records', 'Settings'];

const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });

const fileOf = (text: string) => ({ name: 'a.json', mimeType: '', buffer: Buffer.from(text) });

async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The ms for which a press holds the main thread, with the game's next frame if it is cranked, and the layout. */
const timePress = (control: Locator): Promise<number> =>
  control.evaluate((element: HTMLElement) => {
    const start = performance.now();
    element.click();
    void window.rush?.(1, 1000 / 60);
    document.body.getBoundingClientRect();
    return performance.now() - start;
  });

async function timeStage({ pages, report, things }: Run): Promise<void> {
  const page = await pages.run('webgpu', 'bench/workloads/calls.ts');
  const times = await page.evaluate((many) => window.timeCalls(many), things(200));
  for (const [what, ms] of Object.entries(times)) report.note(what, ms);
  await page.close();
}

async function timeLab({ pages, report }: Run): Promise<void> {
  const page = await pages.open('webgpu');
  // The preview then starts paused, and leaves the software GPU to what is timed.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const url = `${await pages.url()}lab/`;
  const open = async (): Promise<void> => {
    await page.goto(url);
    await page.locator('.live-count', { hasText: /[1-9]/ }).waitFor();
  };
  report.note('Lab: opening, until its first picture', await time(open));
  const drawn = page.locator('.is-drawn');
  report.note('Lab: then its first thumbnail', await time(() => drawn.first().waitFor()));
  report.note('Lab: then five more', await time(() => drawn.nth(5).waitFor()));
  report.note(
    'Lab: then a fluid’s',
    await time(() => button(page, 'wind tunnel').locator(drawn).waitFor()),
  );
  // Thumbnails that are still being drawn would slow the rest.
  await page.addInitScript('IntersectionObserver.prototype.observe = () => {}');
  report.note('Lab: opening again', await time(open));
  report.note('Lab: choosing from the gallery', await timePress(button(page, 'fireworks').first()));
  report.note('Lab: an edit', await timePress(button(page, 'Colour over life: white')));

  const all = Object.values(EFFECTS).flatMap(({ emitters }) => [...emitters]);
  const emitters = all
    .filter(({ name, parent }) => !name && !parent)
    .slice(-EFFECT_LIMITS.emitters);
  const file = fileOf(JSON.stringify({ version: 1, name: 'large', emitters }));
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  const chooser = await choosing;
  const take = async (): Promise<void> => {
    await chooser.setFiles(file);
    await page.getByText('Opened “large”').waitFor();
  };
  report.note(`Lab: importing ${emitters.length} emitters`, await time(take));
  report.note('Lab: an edit of those', await timePress(button(page, 'Colour over life: white')));
  report.note('Lab: exporting them', await timePress(button(page, 'Export')));
  await page.close();
}

/** The title, with a full profile that has been through the Import button. */
async function openWithFullProfile({ pages, report }: Run): Promise<Page> {
  const page = await openGame(pages, 'webgpu', 'mode=horde&quality=medium&dpr=0.25');
  await button(page, 'Launch').dispatchEvent('click');
  await rush(page, 0.1);
  await skip(page, 3);
  const stored = await page.evaluate(() => {
    dispatchEvent(new Event('pagehide'));
    return localStorage.getItem('starwake.profile')!;
  });
  const full = fillProfile(stored);
  report.note('A full profile, kB', full.length / 1000);
  await page.reload();
  await page.evaluate(() => window.starwake.ready);
  await draw(page);
  await timePress(button(page, 'Settings'));
  await timePress(page.getByRole('tab', { name: 'Profile' }));
  const take = async (): Promise<void> => {
    await page.locator('.page input[type=file]').setInputFiles(fileOf(full));
    await page.getByText('Profile loaded.').first().waitFor({ state: 'attached' });
  };
  report.note('Importing it', await time(take));
  const downloading = page.waitForEvent('download');
  report.note('Exporting it', await timePress(button(page, 'Export')));
  const { runs } = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
  if (runs.length !== MAX_SAVED_RUNS) throw new Error(`It has ${runs.length} saved runs.`);
  await timePress(button(page, 'Back'));
  return page;
}

async function timeGame(run: Run): Promise<void> {
  const { report } = run;
  const page = await openWithFullProfile(run);
  for (const name of PAGES) {
    report.note(`${name}: opening`, await timePress(button(page, name)));
    const tabs = [];
    for (const tab of await page.getByRole('tab').all()) tabs.push(await timePress(tab));
    if (tabs.length > 0) report.note(`${name}: its slowest tab`, Math.max(...tabs));
    await timePress(button(page, 'Back'));
  }
  for (const backend of ['webgl2', 'webgpu'] as const) {
    const change = async (): Promise<void> => {
      await pressSwitch(page, backend);
      await draw(page);
    };
    report.note(`The game to ${backend}, until its first picture`, await time(change));
    await requireStatus(page, { backend });
  }
}

export const CALLS: Row = {
  about:
    'The ms of loading images, text, the Lab, the menus, export, import and a change of back end',
  async run(run) {
    for (const part of [timeStage, timeLab, timeGame]) await part(run);
  },
};
