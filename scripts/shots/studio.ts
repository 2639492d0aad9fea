import type { Browser, Page } from 'playwright';
import type { BackendName } from '../../src/gpu/index.ts';
import { takeOverFrames } from '../browser/hand-crank.ts';

/** A browser in which the built game is photographed on one back end. */
export class Studio {
  readonly #browser: Browser;
  readonly #url: string;
  readonly #backend: BackendName;

  constructor(browser: Browser, url: string, backend: BackendName) {
    this.#browser = browser;
    this.#url = url;
    this.#backend = backend;
  }

  /** A 16:9 page that is ready for a run, and draws only when it is cranked. */
  async open(query: string, width: number): Promise<Page> {
    const page = await this.#browser.newPage({ viewport: { width, height: (width * 9) / 16 } });
    await takeOverFrames(page);
    await page.goto(`${this.#url}?renderer=${this.#backend}&${query}`);
    await page.evaluate(() => window.starwake.ready);
    return page;
  }

  /** Writes a screenshot without the elements that `hidden` selects. Throws if the game is at fault. */
  async save(page: Page, path: string, hidden: string): Promise<void> {
    const status = await page.evaluate(() => window.starwake.status());
    if (status.backend !== this.#backend || status.errors > 0)
      throw new Error(`${path}: ${JSON.stringify(status)}`);
    await page.screenshot({ path, style: `${hidden} { display: none }`, timeout: 120_000 });
    console.log(path);
  }
}
