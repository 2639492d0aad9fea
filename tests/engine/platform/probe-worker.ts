// Answers with what a worker of either kind learns of the device.

import { initDeviceCapabilities } from '../../../src/engine/platform/device-caps.ts';

const answer = initDeviceCapabilities().catch(String);

if ('onconnect' in self)
  self.onconnect = async ({ ports }: MessageEvent) => ports[0]!.postMessage(await answer);
else void answer.then((caps) => postMessage(caps));
