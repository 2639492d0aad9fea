import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright';
import { createServer } from 'vite';
import type { BackendName } from '../../src/gpu/index.ts';
import { launchChromium } from '../browser/chromium.ts';

/** Lends `work` a blank page that can import the repository's modules by their paths. */
export async function withSourcePage(
  backend: BackendName,
  work: (page: Page) => Promise<unknown>,
): Promise<void> {
  const server = await createServer({
    root: fileURLToPath(new URL('../..', import.meta.url)),
    configFile: false,
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null, ws: false },
  });
  try {
    await server.listen();
    const browser = await launchChromium(backend);
    try {
      const page = await browser.newPage({ viewport: { width: 1800, height: 900 } });
      // The page needs the server's origin, but must not start the game.
      await page.route('**/blank', (route) =>
        route.fulfill({ contentType: 'text/html', body: '<body>' }),
      );
      await page.goto(`${server.resolvedUrls!.local[0]}blank`);
      await work(page);
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}
