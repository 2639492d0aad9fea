import { type Browser, launch } from 'puppeteer-core';
import { findProgram } from './find-program.ts';

const CANDIDATES = [
  'firefox',
  'firefox-esr',
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

const PREFERENCES = {
  // Without a GPU, Firefox offers neither API unless it is told to.
  'dom.webgpu.enabled': true,
  'gfx.webgpu.ignore-blocklist': true,
  'webgl.force-enabled': true,
  'toolkit.telemetry.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'app.update.disabledForTesting': true,
  'app.normandy.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

/** The path of a Firefox that can open a window. Throws with instructions. */
export function findFirefox(): string {
  const path = findProgram('FIREFOX_BIN', CANDIDATES);
  if (!path) {
    throw new Error(
      'These tests need Firefox. On Debian, run `sudo apt-get install firefox-esr xvfb mesa-vulkan-drivers`; elsewhere install it, or set FIREFOX_BIN to its path.',
    );
  }
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new Error(
      'Firefox needs a display. Install xvfb, and run `xvfb-run npm run test:firefox`.',
    );
  return path;
}

/** A Firefox in a window, with WebGPU and WebGL2 on. */
export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: false,
    defaultViewport: { width: 800, height: 450 },
    extraPrefsFirefox: PREFERENCES,
    timeout: 120_000,
  });
}
