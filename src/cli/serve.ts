import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import finalhandler from 'finalhandler';
import openInBrowser from 'open';
import serveStatic from 'serve-static';

/** Seen from the built command in `dist/lib`. */
const SITE = join(dirname(fileURLToPath(import.meta.url)), '../site');

/** Serves the built game until the process ends, and prints its URL. */
export async function serve(options: { port: number; host: string; open: boolean }): Promise<void> {
  const files = serveStatic(SITE, { redirect: false });
  const server = createServer((request, response) =>
    // In any other `env`, an error's page would show its stack.
    files(request, response, finalhandler(request, response, { env: 'production' })),
  );
  await once(server.listen(options.port, options.host), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE'
        ? new Error(`Port ${options.port} is in use; choose another with --port.`)
        : error;
    },
  );

  const { address, port } = server.address() as AddressInfo;
  const url = `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
  console.log(`Starwake is at ${url}`);
  if (options.open) await openInBrowser(url);
}
