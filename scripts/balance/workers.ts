// Has worker processes do the jobs of `play.ts`, and keeps each result for as long as the rules stay the same.

import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Presets, SingleBar } from 'cli-progress';
import { Tinypool } from 'tinypool';
import { build } from 'vite';
import { FAST_OUTPUT } from '../fast-output.ts';
import type * as play from './play.ts';

type Play = typeof play;
type Task = keyof Play;
type ResultOf<Name extends Task> = Awaited<ReturnType<Play[Name]>>;

const FOLDER = join(import.meta.dirname, '../../reports/balance');

/** The rules run faster bundled than through `tsx`, and the bundle's hash says when they have changed. */
async function bundle(): Promise<string> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: join(import.meta.dirname, 'play.ts'),
      outDir: FOLDER,
      emptyOutDir: false,
      rolldownOptions: { output: { ...FAST_OUTPUT, entryFileNames: 'play.js' } },
    },
  });
  return join(FOLDER, 'play.js');
}

function readResults(file: string): Map<string, unknown> {
  // What follows the last newline is empty, or was cut short.
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return new Map(lines.map((line) => JSON.parse(line) as [string, unknown]));
}

interface Workers {
  doAll<Name extends Task>(
    label: string,
    name: Name,
    jobs: readonly Parameters<Play[Name]>[0][],
  ): Promise<ResultOf<Name>[]>;
  stop(): Promise<void>;
}

/** Starts `count` workers. Call `stop` when done. */
export async function startWorkers(count: number): Promise<Workers> {
  const worker = await bundle();
  const hash = createHash('sha256').update(readFileSync(worker)).digest('hex').slice(0, 12);
  const file = join(FOLDER, `${hash}.jsonl`);
  const known = readResults(file);
  const filename = pathToFileURL(worker).href;
  const pool = new Tinypool({
    filename,
    runtime: 'child_process',
    minThreads: 1,
    maxThreads: count,
  });

  async function doOnce(name: Task, job: object): Promise<unknown> {
    const key = JSON.stringify(job);
    if (known.has(key)) return known.get(key);
    const result: unknown = await pool.run(job, { name });
    known.set(key, result);
    appendFileSync(file, `${JSON.stringify([key, result])}\n`);
    return result;
  }

  return {
    async doAll(label, name, jobs) {
      const format = `${label.padEnd(8)} {bar} {value}/{total}, {duration_formatted}`;
      const options = { format, noTTYOutput: true, notTTYSchedule: 60_000 };
      const bar = new SingleBar(options, Presets.shades_classic);
      bar.start(jobs.length, 0);
      const results = jobs.map((job) => doOnce(name, job).finally(() => bar.increment()));
      return Promise.all(results).finally(() => bar.stop()) as Promise<ResultOf<typeof name>[]>;
    },
    stop: () => pool.destroy(),
  };
}
