import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { type Browser, chromium, type LaunchOptions } from 'playwright';
import { findProgram } from './find-program.ts';

const CANDIDATES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  chromium.executablePath(),
];

const APT_INSTALL = 'apt-get update && apt-get install -y chromium';
const PLAYWRIGHT_INSTALL = 'npx playwright install chromium';

/** This list replaces Playwright's own, so it repeats those that keep pages predictable and offline. */
const DISABLED_FEATURES = [
  // Each window would load these as pages of their own, at a second's work.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

const QUIET_FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${DISABLED_FEATURES.join()}`,
];

/** A software GPU takes seconds to compile the shaders with which Chromium would paint the DOM. */
const PAINT_FLAGS = ['--disable-gpu-rasterization'];

/** What each launch offers the page. A WebGPU canvas presents in software only with all six. */
const GPU_FLAGS = {
  webgpu: [
    '--enable-unsafe-webgpu',
    '--enable-features=Vulkan',
    '--use-vulkan=swiftshader',
    '--use-webgpu-adapter=swiftshader',
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
  ],
  webgl2: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  // As on a machine with no GPU: WebGL2 falls back to SwiftShader, with no timer, and the CPU composites.
  nothing: ['--disable-gpu', '--enable-unsafe-swiftshader'],
};

/** The GPU that a launch offers the page. */
export type Offer = keyof typeof GPU_FLAGS;

const findChromium = (): string | undefined => findProgram('CHROME_BIN', CANDIDATES);

/** The path of a Chromium or Chrome, installed first if there is none. Throws with instructions. */
function ensureChromium(): string {
  const found = findChromium();
  if (found) return found;

  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const advice =
    `The browser tests need Chromium or Chrome. Run \`sudo sh -c '${APT_INSTALL}'\` on Debian, ` +
    `\`${PLAYWRIGHT_INSTALL}\` elsewhere, or set CHROME_BIN to a browser's path.`;
  try {
    execSync(canUseApt ? APT_INSTALL : PLAYWRIGHT_INSTALL, { stdio: 'inherit' });
  } catch (cause) {
    throw new Error(advice, { cause });
  }
  const installed = findChromium();
  if (!installed) throw new Error(advice);
  return installed;
}

/** How to start Chromium on its software GPU. With `webgl2` it has no WebGPU adapter at all. */
export function launchOptions(offers: Offer, flags: readonly string[] = []): LaunchOptions {
  return {
    executablePath: ensureChromium(),
    args: [...QUIET_FLAGS, ...PAINT_FLAGS, ...GPU_FLAGS[offers], ...flags],
  };
}

/** A headless Chromium, started with `launchOptions`. */
export function launchChromium(offers: Offer, flags?: readonly string[]): Promise<Browser> {
  return chromium.launch(launchOptions(offers, flags));
}
