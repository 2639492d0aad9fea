// The WebGPU renderer off-screen on Dawn, on whatever adapter is there: `npm run bench:gpu -- --help`.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { create, globals } from 'webgpu';
import { wholeNumber } from '../src/cli/whole-number.ts';
import type * as Suite from './dawn/suite.ts';
import { bundle, importScript } from './lib/bundle.ts';

/** The Vulkan loader and software driver of Debian's Chromium, for a machine that has no others. */
const SOFTWARE = {
  LD_LIBRARY_PATH: '/usr/lib/chromium',
  VK_ICD_FILENAMES: '/usr/lib/chromium/vk_swiftshader_icd.json',
};

const command = new Command('bench:gpu')
  .argument(
    '[counts...]',
    'the numbers of particles; from 100,000 to the device’s limit, unless given',
    (text, counts: number[] | undefined) => [...(counts ?? []), wholeNumber(1, 2 ** 24)(text)],
  )
  .option('--frames <count>', 'frames to take a median of', wholeNumber(1, 999), 7)
  .option(
    '--seconds <count>',
    'the time to keep within, unless counts are given',
    wholeNumber(1, 3600),
    200,
  )
  .addOption(
    new Option('--only <subject>', 'leave out the others').choices([
      'sparks',
      'burst',
      'textured',
      'fluid',
      'light',
      'quads',
    ]),
  )
  .parse();

// The instance is kept from the collector: Dawn's objects last only as long as it does.
const gpu = create(['disable-dawn-features=timestamp_quantization']);
Object.assign(globalThis, globals, { dawn: gpu });
const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
if (!adapter && !process.env.VK_ICD_FILENAMES && existsSync(SOFTWARE.VK_ICD_FILENAMES)) {
  console.log('There is no GPU; starting again on SwiftShader.');
  // The library path is read only as a process starts.
  const again = [...process.execArgv, ...process.argv.slice(1)];
  const env = { ...process.env, ...SOFTWARE };
  process.exit(spawnSync(process.execPath, again, { env, stdio: 'inherit' }).status ?? 1);
}
if (!adapter)
  command.error('Dawn found no adapter. Install a GPU driver, or set VK_ICD_FILENAMES.');

const { runSuite } = await importScript<typeof Suite>(
  (await bundle('bench/dawn/suite.ts', 'es')).script,
);
await runSuite(adapter!, command.processedArgs[0] as number[], command.opts());
// A live instance keeps Node running.
process.exit();
