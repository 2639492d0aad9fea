#!/usr/bin/env node
import { InvalidArgumentError, program } from 'commander';
import { description, version } from '../../package.json';
import { serve } from './serve.ts';

const USAGE_ERROR = 2;

function parsePort(text: string): number {
  const port = Number(text);
  if (!/^\d+$/.test(text) || port > 65_535) throw new InvalidArgumentError('Expected 0 to 65535.');
  return port;
}

/** Node takes an empty host, as from an unset shell variable, to mean every interface. */
function parseHost(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected a name or an address.');
  return text;
}

await program
  .name('starwake')
  .description(description)
  .version(version)
  .option('--port <number>', 'the port to listen on; 0 takes any free one', parsePort, 4173)
  .option('--host <address>', 'the address to listen on', parseHost, '127.0.0.1')
  .option('--no-open', 'do not open the game in a browser')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_ERROR))
  .action(serve)
  .parseAsync()
  .catch((error: Error) => {
    console.error(`starwake: ${error.message}`);
    process.exitCode = 1;
  });
