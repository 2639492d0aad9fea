import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { By, Key } from 'selenium-webdriver';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { serveSite, type Site } from '../../scripts/browser/site.ts';
import { hostInNode, QUERY, record, replay } from '../support/other-engines.ts';
import { countLit } from '../support/pixels.ts';
import { followTutorial } from '../support/tutorial.ts';
import { launchWebKit, type WebKit } from './browser.ts';

let site: Site;
let webKit: WebKit;

beforeAll(async () => {
  site = await serveSite();
  webKit = await launchWebKit();
});
afterAll(async () => {
  site.close();
  await webKit?.close();
});

const status = () => webKit.evaluate(() => window.starwake.status());
const phase = async () => (await status()).phase;
const ship = () =>
  webKit.evaluate(() => {
    const { vx, vy, heat } = window.starwake.engine.ship;
    return { vx, vy, heat };
  });
const act = () => webKit.driver.actions();
const press = (key: string) => act().sendKeys(key).perform();

async function openGame(query: string): Promise<void> {
  await webKit.driver.get(site.url + query);
  // The driver calls a page loaded before its modules have run.
  await expect.poll(() => webKit.evaluate(() => 'starwake' in window)).toBe(true);
  await webKit.evaluate(() => window.starwake.ready);
}

it('the title measures the GPU that calls itself "Apple GPU"', async () => {
  await openGame('');
  const stored = () => webKit.evaluate(() => localStorage.getItem('starwake.measured'));
  await expect.poll(stored).toMatch(/^\{"device":"Apple GPU/);
  await webKit.shoot('title');
  expect(await status()).toMatchObject({ backend: 'webgl2', errors: 0 });
});

it.each(['low', 'medium'])('at the %s tier, a player steers, boosts and pauses', async (tier) => {
  await openGame(`?quality=${tier}&dpr=0.5&seed=webkit`);
  await expect.poll(() => press(Key.RETURN).then(phase)).toBe('playing');
  await act().keyDown('d').perform();
  await expect.poll(async () => (await ship()).vx).toBeGreaterThan(100);
  await act().keyDown(Key.SPACE).perform();
  await expect.poll(async () => (await ship()).heat).toBeGreaterThan(10);
  expect(countLit(await webKit.shoot(`${tier}-flight`), 40)).toBeGreaterThan(2000);
  await act().clear();
  await act().move({ x: 320, y: 110 }).press().perform();
  await expect.poll(async () => (await ship()).vy).toBeLessThan(-100);
  await act().clear();
  await press(Key.ESCAPE);
  await expect.poll(phase).toBe('paused');
  await webKit.shoot(`${tier}-paused`);
  expect(await status()).toMatchObject({ backend: 'webgl2', tier, errors: 0 });
  await webKit.evaluate(() => window.starwake.engine.endGame());
});

it('a stage’s effects follow the mouse over a page, and a click reaches the page', async () => {
  const project = mkdtempSync(join(tmpdir(), 'starwake-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(resolve('.'), join(project, 'node_modules/starwake'));
  await webKit.driver.get(await followTutorial('docs/first-effect.md', join(project, 'page')));
  await expect.poll(() => webKit.driver.findElements(By.css('canvas'))).toHaveLength(1);
  await webKit.driver.findElement(By.css('button')).click();
  await act().move({ x: 60, y: 40 }).perform();
  async function litOnTheLeft() {
    const picture = await webKit.shoot('stage');
    const isLeft = (_: number, i: number) => (i >> 2) % picture.width < 150;
    return countLit({ width: 150, height: picture.height, data: picture.data.filter(isLeft) }, 131);
  }
  await expect.poll(litOnTheLeft).toBeGreaterThan(500);
});

it('captures from WebKit and from Node, across a sector change, each match in the other', async () => {
  await openGame(QUERY);
  await hostInNode();
  const theirs = await webKit.evaluate(record, 'halo');
  const ours = await record('manta');
  expect([theirs.sector, ours.sector]).toEqual([2, 2]);
  const matched = ({ step, hash }: typeof ours) => ({ outcome: 'matched', step, hash });
  expect(await replay(theirs.text)).toMatchObject(matched(theirs));
  expect(await webKit.evaluate(replay, ours.text)).toMatchObject(matched(ours));
});
