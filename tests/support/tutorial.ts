import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { onTestFinished } from 'vitest';

/** Types a page of the manual into a folder as its reader would, and serves that with Vite until the test ends. */
export async function followTutorial(page: string, folder: string): Promise<string> {
  mkdirSync(folder);
  const blocks = readFileSync(page, 'utf8').matchAll(/^```\w+ title="(.+?)"\n(.*?)^```/gms);
  for (const [, file, code] of blocks) appendFileSync(join(folder, file!), code!);
  const server = await createServer({
    root: folder,
    cacheDir: join(folder, '.vite'),
    logLevel: 'error',
    server: { port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  await server.listen();
  return server.resolvedUrls!.local[0]!;
}
