import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchChromium } from '../../scripts/browser/chromium.ts';
import { launchFirefox } from '../../scripts/browser/firefox.ts';
import { serveSite } from '../../scripts/browser/site.ts';
import * as engine from '../../src/engine/index.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { startHeadless } from '../../src/game/headless.ts';
import * as state from '../../src/game/state.ts';

const ENGINES = ['Chromium', 'Firefox', 'Node'] as const;
const HULLS = { Chromium: 'kestrel', Firefox: 'anvil', Node: 'manta' };
const QUERY = '?autoplay&renderer=webgl2&quality=low&dpr=0.25&noParticles&noBackground';

/** Has the autopilot fly ten seconds into the second sector. Gives the capture's text. */
async function record(hull: string) {
  const live = globalThis.starwake.engine;
  const { voyage } = globalThis.starwake.state;
  live.startNewGame({ seed: `made by ${hull}`, hull });
  const isEnough = () => voyage().sector > 1 && voyage().sectorTime > 10;
  for (let frame = 0; !isEnough() && live.game.phase !== 'dead'; frame++)
    live.gameLoopTick((frame * 1000) / 60);
  const { sector } = voyage();
  const step = live.game._simFrame;
  const capture = live.getCapture()!;
  live.endGame();
  return { sector, step, hash: capture.endHash, text: await live.writeCapture(capture) };
}

async function replay(text: string) {
  const live = globalThis.starwake.engine;
  const { outcome, summary } = live.checkCapture(await live.readCapture(new Blob([text])));
  const result = { outcome, summary, step: live.game._simFrame, hash: live.hashState() };
  live.endGame();
  return result;
}

type Host = { evaluate<Result>(work: (text: string) => Result, text: string): Result };

const hosts = {} as Record<(typeof ENGINES)[number], Host>;
const opened: { close(): unknown }[] = [];

beforeAll(async () => {
  const site = await serveSite();
  opened.push(site);
  const launchers = { Chromium: () => launchChromium('webgl2'), Firefox: launchFirefox };
  for (const name of ['Chromium', 'Firefox'] as const) {
    const browser = await launchers[name]();
    opened.push(browser);
    const page = await browser.newPage();
    await page.goto(site.url + QUERY);
    await page.evaluate(() =>
      window.starwake.ready.then(() => globalThis.starwake.engine.endGame()),
    );
    hosts[name] = page;
  }
  await startHeadless({ seed: '' }, AUTOPILOT);
  Object.assign(globalThis, { starwake: { engine, state } });
  hosts.Node = { evaluate: (work, text) => work(text) };
});
afterAll(() => Promise.all(opened.map((each) => each.close())));

it.each(ENGINES)(
  'a capture from %s, across a sector change, matches in the other two',
  async (maker) => {
    const { sector, step, hash, text } = await hosts[maker].evaluate(record, HULLS[maker]);
    expect(sector).toBe(2);
    for (const other of ENGINES.filter((name) => name !== maker))
      expect(await hosts[other].evaluate(replay, text), other).toMatchObject({
        outcome: 'matched',
        step,
        hash,
      });
  },
);
