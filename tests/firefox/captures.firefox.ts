import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchChromium } from '../../scripts/browser/chromium.ts';
import { launchFirefox } from '../../scripts/browser/firefox.ts';
import { serveSite } from '../../scripts/browser/site.ts';
import { hostInNode, QUERY, record, replay } from '../support/other-engines.ts';

const ENGINES = ['Chromium', 'Firefox', 'Node'] as const;
const HULLS = { Chromium: 'kestrel', Firefox: 'anvil', Node: 'manta' };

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
  await hostInNode();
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
