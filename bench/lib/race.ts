import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { PNG } from 'pngjs';
import type { Work } from '../contenders/stage.ts';
import { HEIGHT, WIDTH } from '../workloads/scene.ts';
import { interleave, mean, median, show } from './figures.ts';
import { meanRgb, type Picture, sparkWidth } from './picture.ts';
import type { Run } from './row.ts';

const ENTRIES = {
  starwake: 'bench/contenders/starwake.ts',
  effect: 'bench/contenders/effect.ts',
  pixi: 'bench/peers/pixi.ts',
  emitter: 'bench/peers/pixi-emitter.ts',
  three: 'bench/peers/three.ts',
  babylon: 'bench/peers/babylon.ts',
};
const WARM_UP_FRAMES = 3;
/** Past this many, sparks saturate the picture and their width cannot be read from it. */
const MOST_DISTINCT_SPARKS = 100_000;
/** How far a picture's light and spark width may be from the reference's. */
const TOLERANCE = 0.2;

/** A library, and what it is to draw. */
export type Entrant = Work & { library: keyof typeof ENTRIES };

async function shoot(
  page: Page,
  name: string,
  { scene, count }: Work,
  folder?: string,
): Promise<Picture> {
  const url = await page.evaluate(() => window.stage.shoot());
  const png = Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
  if (folder) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${scene} ${count} ${name}.png`), png);
  }
  return PNG.sync.read(png);
}

/** A shader that fails draws nothing very fast, so a wrong picture voids the row. */
function checkPicture(name: string, picture: Picture, work: Work, reference?: Picture): string {
  const light = (of: Picture): number => mean(meanRgb(of));
  const hasWidth = work.scene === 'sparks' && work.count <= MOST_DISTINCT_SPARKS;
  const isNear = (measure: (of: Picture) => number): boolean =>
    Math.abs(measure(picture) / measure(reference ?? picture) - 1) <= TOLERANCE;
  const width = hasWidth ? `, width ${show(sparkWidth(picture))} px` : '';
  const summary = `RGB ${meanRgb(picture).map(show).join(' ')}${width}`;
  const hasSize = picture.width === WIDTH && picture.height === HEIGHT;
  if (hasSize && isNear(light) && (!hasWidth || isNear(sparkWidth))) return summary;
  throw new Error(`${name} drew a wrong picture: ${picture.width}×${picture.height}, ${summary}`);
}

/**
 * Each entrant's frame in ms, from interleaved rounds of `frames`. Every picture must have light in
 * it, and be like that of the entrant named as `reference`. `onScript` is told the median ms of
 * JavaScript in each one's frames.
 */
export async function race<Name extends string>(
  run: Run,
  entrants: Record<Name, Entrant>,
  {
    frames,
    reference,
    onScript,
  }: {
    frames: number;
    reference?: NoInfer<Name>;
    onScript?: (name: NoInfer<Name>, ms: number) => void;
  },
): Promise<Record<Name, number>> {
  const names = Object.keys(entrants) as Name[];
  const pictures = {} as Record<Name, Picture>;
  const samplers = {} as Record<Name, () => Promise<number[]>>;
  const pages: Page[] = [];
  for (const name of names) {
    const page = await run.pages.run('webgpu', ENTRIES[entrants[name].library]);
    const time = (count: number): Promise<number[]> =>
      page.evaluate((n) => window.stage.time(n), run.span(count));
    await page.evaluate((work) => window.stage.open(work), entrants[name] as Work);
    await time(WARM_UP_FRAMES);
    await page.evaluate(() => void (window.stage.scriptTimes = []));
    samplers[name] = () => time(frames);
    pages.push(page);
  }
  const ms = await interleave(run.rounds, samplers);

  for (const [i, name] of names.entries()) {
    onScript?.(name, median(await pages[i]!.evaluate(() => window.stage.scriptTimes)));
    pictures[name] = await shoot(pages[i]!, name, entrants[name], run.shots);
    await pages[i]!.close();
  }
  for (const name of names) {
    const summary = checkPicture(
      name,
      pictures[name],
      entrants[name],
      reference && pictures[reference],
    );
    run.report.note(`${name}, ms a frame`, ms[name], summary);
  }
  return ms;
}
