import { writeFileSync } from 'node:fs';
import type { Browser, Page, PageScreenshotOptions } from 'playwright';
import type { BackendName } from '../../src/gpu/index.ts';
import { takeOverFrames } from '../browser/hand-crank.ts';

type Format = Pick<PageScreenshotOptions, 'type' | 'quality'>;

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

  /** A picture, by default a PNG, without the elements that `hidden` selects. Throws, naming `subject`, if the game is at fault. */
  async take(page: Page, subject: string, hidden: string, format: Format = {}): Promise<Buffer> {
    const status = await page.evaluate(() => window.starwake.status());
    if (status.backend !== this.#backend || status.errors > 0)
      throw new Error(`${subject}: ${JSON.stringify(status)}`);
    return page.screenshot({ ...format, style: `${hidden} { display: none }`, timeout: 120_000 });
  }

  /** Writes what `take` gives. */
  async save(page: Page, path: string, hidden: string): Promise<void> {
    writeFileSync(path, await this.take(page, path, hidden));
    console.log(path);
  }
}
