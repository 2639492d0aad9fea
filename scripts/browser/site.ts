import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');

/** The built game, while it is being served. */
export interface Site {
  url: string;
  /** The server's process. */
  pid: number;
  close(): void;
}

/** Serves a checkout's built game with the real command, on a free port. */
export async function serveSite(checkout = ROOT): Promise<Site> {
  const command = join(checkout, 'dist/lib/cli.js');
  const server = spawn(process.execPath, [command, '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const url = /http:\S+/.exec(String(output))?.[0];
  if (!url) throw new Error('The server did not start. Has `npm run build` been run?');
  return { url, pid: server.pid!, close: () => void server.kill() };
}
