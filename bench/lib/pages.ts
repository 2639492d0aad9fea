import type { Browser, Page } from 'playwright';
import { launchChromium, type Offer } from '../../scripts/browser/chromium.ts';
import { serveSite } from '../../scripts/browser/site.ts';
import type { BackendName } from '../../src/gpu/index.ts';
import { HEIGHT, WIDTH } from '../workloads/scene.ts';
import { bundle } from './bundle.ts';

/** An isolated page has a clock in steps of 5 µs, where others have 100. */
export const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** The browser and the server, each started when a row first needs it. */
export class Pages {
  /** Whatever the open pages have thrown or logged as an error. */
  readonly errors: string[] = [];
  readonly #bundles = new Map<string, ReturnType<typeof bundle>>();
  #site: ReturnType<typeof serveSite> | undefined;
  #browser: Promise<Browser> | undefined;

  /** Where the built game is. */
  async url(): Promise<string> {
    return (await (this.#site ??= serveSite())).url;
  }

  /** A blank page. A row's first one decides what its browser `offers`. */
  async open(offers: Offer, viewport = { width: WIDTH, height: HEIGHT }): Promise<Page> {
    const browser = await (this.#browser ??= launchChromium(offers));
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()));
    return page;
  }

  /** A page that runs one module, bundled as for production, whose exports are in `bench`. */
  async run(offers: BackendName, entry: string): Promise<Page> {
    if (!this.#bundles.has(entry)) this.#bundles.set(entry, bundle(entry, 'iife'));
    const { script, styles } = await this.#bundles.get(entry)!;
    const page = await this.open(offers);
    const body = `<!doctype html><link rel="icon" href="data:,"><style>${styles}</style>`;
    // Nothing else may be fetched: some peers would reach for a CDN.
    await page.route('**', (route) =>
      route.request().isNavigationRequest()
        ? route.fulfill({ body, headers: ISOLATED, contentType: 'text/html' })
        : route.abort(),
    );
    await page.goto(await this.url());
    await page.addScriptTag({ content: script });
    return page;
  }

  /** Ends a row, so that the next has the machine to itself. */
  async closeBrowser(): Promise<void> {
    await this.#browser?.then(
      (browser) => browser.close(),
      () => {},
    );
    this.#browser = undefined;
    this.errors.length = 0;
  }

  async closeServer(): Promise<void> {
    (await this.#site)?.close();
  }
}
