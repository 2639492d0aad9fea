#!/usr/bin/env node
import { CommanderError, InvalidArgumentError, Option, program } from 'commander';
import { description, version } from '../../package.json';
import { FIRST_HULL, FIRST_MODE, HULLS, MODES } from '../content/index.ts';
import { CAPTURE_LIMITS } from '../engine/capture/capture.ts';
import { BUILDS } from '../game/autopilot/builds.ts';
import { PILOTS } from '../game/autopilot/index.ts';
import { TOP_RUNG } from '../game/career/ladder.ts';
import { MAX_SEED_LENGTH } from '../game/run-def.ts';
import { describeFailure } from './failure.ts';
import { EXIT_STATUS, replay } from './replay.ts';
import { serve } from './serve.ts';
import { sim } from './sim.ts';
import { wholeNumber } from './whole-number.ts';

const USAGE_ERROR = 2;
const STEPS_IN_HALF_AN_HOUR = 30 * 60 * 60;

/** Node takes an empty host, as from an unset shell variable, to mean every interface. */
function parseHost(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected a name or an address.');
  return text;
}

/** A capture of a run with a longer seed could not be read back. */
function parseSeed(text: string): string {
  if (text.length > MAX_SEED_LENGTH)
    throw new InvalidArgumentError(`Expected at most ${MAX_SEED_LENGTH} characters.`);
  return text;
}

program
  .name('starwake')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .configureOutput({
    outputError: (message, write) => write(`${message.trim().replaceAll('\n', ' ')}\n`),
  })
  .exitOverride()
  .option(
    '--port <number>',
    'the port to listen on; 0 takes any free one',
    wholeNumber(0, 65_535),
    4173,
  )
  .option('--host <address>', 'the address to listen on', parseHost, '127.0.0.1')
  .option('--no-open', 'do not open the game in a browser')
  .action(serve);

program
  .command('sim')
  .description('play one run with no display, by a pilot')
  .option(
    '--seed <text>',
    'the run’s seed (default: "starwake", or today’s in the daily mode)',
    parseSeed,
  )
  .addOption(
    new Option('--mode <mode>', 'the mode').choices(Object.keys(MODES)).default(FIRST_MODE),
  )
  .addOption(new Option('--hull <id>', 'the hull').choices(Object.keys(HULLS)).default(FIRST_HULL))
  .option(
    '--steps <number>',
    'stop after this many steps, at 60 a second',
    wholeNumber(0, CAPTURE_LIMITS.steps),
    STEPS_IN_HALF_AN_HOUR,
  )
  .option('--rung <number>', 'the rung of the ladder (default: 1)', wholeNumber(1, TOP_RUNG))
  .addOption(new Option('--pilot <name>', 'who flies').choices(PILOTS).default(PILOTS[0]))
  .addOption(new Option('--build <name>', 'the cards to prefer').choices(Object.keys(BUILDS)))
  .addOption(new Option('--random-picks', 'pick cards at random').conflicts('build'))
  .addOption(new Option('--idle', 'never steer or boost').conflicts('pilot'))
  .option('--json', 'print one line of JSON')
  .option('--capture <file>', 'save the run, for `starwake replay`')
  .action(sim);

program
  .command('replay')
  .description('run a capture again, and name the first step that differs')
  .argument('<file>', 'a capture saved by the game or by `starwake sim`')
  .addHelpText(
    'after',
    `\nExit status: ${EXIT_STATUS.matched} it matches, ${EXIT_STATUS.differs} it differs or throws, ${EXIT_STATUS.unreadable} the file is unusable, ${EXIT_STATUS.otherBuild} another build made it.`,
  )
  .action(replay);

// `console` ignores a failed write, and the command would report success with its output lost.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no failure.
  if (error.code === 'EPIPE') return;
  console.error(`starwake: ${describeFailure('standard output', error)}`);
  process.once('exit', () => (process.exitCode ||= 1));
});

await program.parseAsync().catch((error: Error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
  } else {
    console.error(`starwake: ${error.message}`);
    process.exitCode = 1;
  }
});
