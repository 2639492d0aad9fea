// Safari's engine, as WebKitGTK's MiniBrowser under its WebDriver.

import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { Builder } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findProgram } from '../../scripts/browser/find-program.ts';

const SHOTS = 'reports/webkit';

/** Opens a small window of WebKit. Throws with instructions. */
export async function launchWebKit() {
  const path = findProgram('WEBKIT_DRIVER_BIN', ['WebKitWebDriver']);
  if (!path || !(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY)) {
    throw new Error(
      'These tests need WebKitGTK and a display. On Debian, run `sudo apt-get install webkit2gtk-driver xvfb`, and then `xvfb-run npm run test:webkit`.',
    );
  }
  const port = await findFreePort();
  const service = new DriverService(path, { port, args: [`--port=${port}`], loopback: true });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser', timeouts: { script: 240_000 } })
    .build();
  await driver.manage().window().setRect({ width: 640, height: 420 });

  return {
    driver,
    evaluate: <Result>(work: string | ((text: string) => Result), text = '') =>
      driver.executeScript<Awaited<Result>>(work, text),
    /** Keeps a screenshot, and returns its pixels. */
    async shoot(name: string) {
      const bytes = Buffer.from(await driver.takeScreenshot(), 'base64');
      mkdirSync(SHOTS, { recursive: true });
      writeFileSync(`${SHOTS}/${name}.png`, bytes);
      return PNG.sync.read(bytes);
    },
    close: () => driver.quit().finally(() => service.kill()),
  };
}

export type WebKit = Awaited<ReturnType<typeof launchWebKit>>;
